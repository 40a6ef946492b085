"""Refuses an edit that would write a credential into a file."""

import json
import re
import sys
from pathlib import Path

RULES = json.loads((Path(__file__).parent.parent / "rules.json").read_text(encoding="utf-8"))


def added_text(tool_input):
    """Claude Code sends the new text. Codex sends a patch, in which only added lines count."""
    patch = tool_input.get("command")
    if patch is None:
        return tool_input.get("content") or tool_input.get("new_string") or ""
    return "\n".join(line[1:] for line in patch.splitlines() if line.startswith("+"))


text = added_text(json.load(sys.stdin.buffer).get("tool_input", {}))
found = [rule["name"] for rule in RULES if re.search(rule["pattern"], text)]
if found:
    answer = {
        "hookEventName": "PreToolUse",
        "permissionDecision": "deny",
        "permissionDecisionReason": f"The edit holds a credential ({', '.join(found)}). Read it from the environment.",
    }
    print(json.dumps({"hookSpecificOutput": answer}))
