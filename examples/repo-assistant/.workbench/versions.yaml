# Measure the plugin against the same host without it.
default: [none, current]
