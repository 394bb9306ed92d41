# A bicycle workshop's site. Every private note has the word "quokka", and no public one does.
name: Spoke Cycles
corpus: notes
contact: Ring the shop.
tasks:
  book:
    about: Book a workshop visit
    examples: [I'd like to bring my bike in, Can I book a visit?, Book a repair for Tuesday, 我想预约维修]
    slots:
      day: date
  order:
    about: Order trade stock
    examples: [I want to order trade stock, Send me a pallet of stock]
    slots:
      pallets: integer
roles:
  visitor:
    public: true
    reads: ["public/**"]
    tasks: [book]
    forbidden: [lawsuit]
    waypoints:
      - {id: prices, about: Knows our prices, weight: 3, evidence: [public/prices.md]}
      - {id: wheels, about: Knows how we build wheels, weight: 2, evidence: "[[Wheel building]]"}
      - {id: warranty, about: Understands our warranty, evidence: warranty}
      - {id: visit, about: Books a visit, task: book, terminal: true}
  dealer:
    persona: The quokka trade desk
    waypoints:
      - {id: margins, about: Knows the quokka margins, evidence: private/quokka-margins.md}
      - {id: stock, about: Orders stock, task: order, terminal: true}
