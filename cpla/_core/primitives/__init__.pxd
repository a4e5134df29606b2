# Stateless inline functions. Each is compiled into the file that imports it, with that file's CPU flags.
