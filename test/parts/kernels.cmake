opsmith_script(generated-kernels kernels/generated.py ${bin})
