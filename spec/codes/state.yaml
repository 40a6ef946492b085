title: Providers, layouts and state
codes:
  AB4500:
    meaning: Something in src/providers is not a provider.
    recovery: Keep each provider in a .ts file directly in src/providers, named with a letter and then letters, digits, `-` or `_`. Start a helper's name with `_`.
  AB4501:
    meaning: A provider or a layout does not default-export a function.
    recovery: Default-export the factory or the component. Start a helper's name with `_`.
  AB4502:
    meaning: The state's definition is wrong.
    recovery: Correct what the message names. src/state.ts default-exports `defineState({...})`.
  AB4510:
    meaning: A route asked for a provider that does not exist.
    recovery: Pass the camel-case stem of a file in src/providers.
  AB4511:
    meaning: A provider tried to change the state or to use a provider.
    recovery: Do that in the route, or share the code through a module.
  AB4520:
    meaning: A route used the state of a plugin that has none.
    recovery: Default-export `defineState({...})` from src/state.ts.
  AB4521:
    meaning: A dispatched event has a wrong name, payload or option.
    recovery: Send one of the state's events, with a JSON payload that fits its schema and an `idempotencyKey`.
  AB4522:
    meaning: An idempotency key was used before, for a different event.
    recovery: Give each event a key of its own.
  AB4523:
    meaning: The state is not at the expected revision.
    recovery: Read it again, and retry.
  AB4524:
    meaning: An event or the state is over a budget.
    recovery: Stay within 256 KiB for an event, 1 MiB for the state and 5 seconds for a commit.
  AB4525:
    meaning: The state does not fit its schema, has a field that the schema would erase, or a migration failed.
    recovery: Correct the reducer or the migration. After changing the schema, raise `version` and add a migration.
  AB4526:
    meaning: A newer copy of the plugin wrote the stored state.
    recovery: Update this copy.
  AB4527:
    meaning: The stored state is damaged.
    recovery: Restore the file, or remove its folder to start again.
  AB4528:
    meaning: The state's folder cannot be read or written.
    recovery: Make it writable, or set AGENT_BUNDLE_STATE_ROOT to a folder on a local disk.
  AB4529:
    meaning: A request that has no workspace used a state that is kept for each workspace.
    recovery: Start the server in the project's folder, or use the state only where `context.workspace` is available.
