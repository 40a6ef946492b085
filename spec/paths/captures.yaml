captures: {}
capture: {}
replay: {}
