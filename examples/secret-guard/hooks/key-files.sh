#!/bin/sh
# Refuses a shell command that would print a file of secrets into the conversation.

# The event comes as JSON on stdin. An escaped line break or tab parts words, as a space does.
command=$(sed -nE 's/.*"command": *"(([^"\\]|\\.)*)".*/\1/p' | sed 's/\\[nt]/ /g')

readers='cat|less|more|head|tail|bat|strings|base64'
files='\.env(\.local|\.production)?|\.netrc|\.aws/credentials|id_(rsa|ecdsa|ed25519)'

if printf '%s\n' "$command" | grep -Eq "(^|[ ;&|(])($readers) ([^;&|]*[ /\"'])?($files)(\$|[ ;&|)\\\\'])"; then
  echo "That command would print a file of secrets. Ask the user for the one value that you need." >&2
  exit 2
fi
