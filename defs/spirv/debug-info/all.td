// The sets that describe a module to debuggers and other tools.
