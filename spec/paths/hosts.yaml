discovery: {}
handshake: {}
adoption: {}
