# For a language with no rules of its own. Its ghosts are the author's words as they stand.
limit: 120
pushy: []
visitor: (?!)
second: (?!)
persons: {}
title_persons: {}
subjects: []
names: []
actions: []
any_name: "{what}"
any_action: "{what}"
