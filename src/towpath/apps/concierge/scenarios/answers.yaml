- name: A question is answered from its note
  steps:
    - say: How much do you charge?
      expect: {cites: pricing.md, says: fixed price, visited: prices}
