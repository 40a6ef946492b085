sessions: {}
session: {}
input: {}
resize: {}
terminate: {}
restart: {}
stream: {}
