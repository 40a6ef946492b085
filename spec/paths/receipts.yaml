receipts: {}
