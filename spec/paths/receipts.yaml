receipts: {}
captures: {}
capture: {}
replay: {}
