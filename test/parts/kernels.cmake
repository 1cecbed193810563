opsmith_script(generated-kernels kernels/generated.py ${bin})
opsmith_script(maths-edges kernels/edges.py ${bin})
