validation: {}
