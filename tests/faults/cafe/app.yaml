name: Cafe
tasks:
  order:
    about: Order coffee
    examples: [I want coffee]
    slots:
      size: {options: [small, large]}
      milk: {options: [oat, whole]}
    action: brew
