# For a language with no rules of its own. A slot with no `ask` is asked for by its label.
stems:
  limit: 240
  article: (?!)
  negating: (?!)
  announcing: (?!)
  robotic: []
  rules: [{say: "{What}?"}]
  probes: [{match: '[?؟]$', say: "{What}"}, {say: "{What}?"}]
