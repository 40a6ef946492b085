epochs: {}
epoch: {}
file: {}
diff: {}
