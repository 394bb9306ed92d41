name: {en: Kiln Lane, zh: 窑巷}
about: A pottery
languages: [en, zh]
greeting: Hello from the kiln.
starters: [What does a class cost?]
contact: Ring the studio.
timezone: Europe/London
region: GB
threshold: 0.6
switching: true
reword_clicks: false
forbidden: [lawsuit]
banned_claims: [guaranteed]
settings: {kiln: 2}
corpus: notes
retention_days: 36500
handoff: {after_misses: 4, urgent: [fire], urgent_reply: Leave the building.}
widget: {origins: ["https://kiln.example"], color: "#7a2e8e"}
limits: {turns: 100, turns_a_minute: 60, conversations_a_minute: 10}
unsupported:
  glazing: {examples: [Can you glaze my old plates?], reply: We glaze only what is made here.}
roles:
  visitor:
    public: true
    reads: ["**", "!members/**"]
    tasks: [book, diagnose]
    persona: The potter
    tone: [warm]
    cooldown: 2
    waypoints:
      - {id: prices, about: Knows our prices, weight: 2, evidence: prices.md, say: ["What does a class cost?"]}
      - {id: class, about: Books a class, task: book, terminal: true}
  member:
    hold_out: 0
tasks:
  book:
    about: {en: Book a class, zh: 预约课程}
    examples:
      - I want to book a class
      - 我想预约课程
      - {text: Book a class for Ada Byron, slots: {name: Ada Byron}}
    slots:
      day: {type: date, min: today}
      name: {type: text, sensitive: true}
      people: {type: integer, min: 1, max: 6, default: 1}
      clay: {options: {stoneware: [grey], porcelain: [white]}, default: stoneware}
      extras: {options: [apron, tea], many: true, tier: optional}
      deposit: {type: money, currency: GBP, default: 10, when: {clay: porcelain}}
    action: book
  diagnose:
    about: Find why a pot failed
    examples: [My pot went wrong, Why did my pot fail?]
    interview: {table: faults.csv}
  order:
    about: Order clay in bulk
    examples: [Send me a pallet of clay]
    slots: {email: email}
    action: {webhook: "http://127.0.0.1:9/never-confirmed"}
