opsmith_script(twins rules/twins.py ${bin})
