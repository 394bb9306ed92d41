- name: A yes with the task's own verb confirms it
  steps:
    - {say: Cancel my delivery on Friday, expect: {phase: awaiting_confirmation}}
    - {say: yes cancel it, expect: {phase: completed, task: unsubscribe}}

- name: A yes with the task's verb and object confirms it
  steps:
    - Cancel my delivery on Friday
    - {say: "Yes please, cancel the delivery", expect: {phase: completed}}

- name: The verb alone may mean either, and changes nothing
  steps:
    - Cancel my delivery on Friday
    - {say: cancel it, expect: {phase: awaiting_confirmation, slots: {day: 2027-03-12}}}
    - {say: "yes, don't cancel it", expect: {phase: awaiting_confirmation}}
    - {click: cancel, expect: {task: null, says: dropped this request}}

- name: At another task's card, it drops the request
  steps:
    - Book a table for four tomorrow at 7pm under Smith
    - {say: cancel it, expect: {task: null, says: dropped this request}}

- name: What was confirmed is said to stand
  steps:
    - Book a table for four tomorrow at 7pm under Smith
    - "yes"
    - {say: never mind, expect: {says: [not been changed or undone, Book a table]}}
    - Cancel my delivery on Friday
    - {click: cancel, expect: {says: [dropped this request, Book a table]}}

- name: Undo brings a dropped request back, once
  steps:
    - Book a table for four tomorrow at 7pm under Smith
    - {say: never mind, expect: {task: null, says: undo}}
    - {say: undo, expect: {phase: awaiting_confirmation, slots: {day: 2027-03-09}}}
    - "yes"
    - {say: undo, expect: {task: null, says: nothing to undo}}

- name: After work on another request, undo is about that one
  steps:
    - Book a table for four tomorrow at 7pm under Smith
    - never mind
    - Cancel my delivery on Friday
    - {say: undo, expect: {task: unsubscribe}}
