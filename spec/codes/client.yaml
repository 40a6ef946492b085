title: The client
codes:
  DEV_SERVER_NOT_RUNNING:
    meaning: No development server is running for this project.
    recovery: Run `agent-bundle dev` in the project, then try again.
  DEV_SERVER_UNREACHABLE:
    meaning: The development server did not answer, or something else answered in its place.
    recovery: Check that `agent-bundle dev` is still running at this address.
