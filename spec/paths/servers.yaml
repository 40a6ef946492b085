listing: {}
