# As a hurried author writes: two examples a task, and none for a slot.
name: Desk
forbidden: [wire the money]
tasks:
  table:
    about: Book a table
    examples: [I'd like to book a table, Can I reserve for dinner?]
    slots:
      day: {type: date}
      time: {type: time}
      guests: {type: integer, min: 1, max: 12}
      name: {type: text}
      seating: {options: [indoor, terrace], default: indoor}
  ticket:
    about: Report a problem
    examples: [Something is broken, I need help with a problem]
    slots:
      area: {type: text, about: the product area}
      systems: {options: [email, vpn, printer], many: true}
      urgency: {options: {high: [urgent], normal: [], low: []}, default: normal}
      description: {}
  refund:
    about: Ask for a refund
    examples: [I want my money back, Please refund my order]
    slots:
      amount: {type: money}
      order: {type: text, about: the order number}
  call:
    about: Book a call
    examples: [I want to book a call, Can we talk on the phone?]
    slots:
      when: {type: datetime}
      phone: {type: phone}
  symptoms:
    about: Report symptoms
    examples: [I feel sick, I have some symptoms]
    slots:
      chest_pain: {type: boolean}
      cough: {type: boolean}
  invoices:
    about: Find invoices
    examples: [Show me my invoices, List the invoices]
    slots:
      year: {type: integer}
      status: {options: [paid, unpaid, overdue], tier: optional}
  ride:
    about: Book a ride
    examples: [I need a taxi, 帮我叫辆车]
    slots: {origin: , destination: }
  haircut:
    about: Book a haircut
    examples: [I need a haircut, Can I get my hair done?]
    slots:
      day: {type: date}
      stylist: {options: stylists}
      service: {options: [cut, colour]}
      shade: {when: {service: colour}}
      email: {type: email}
    check: not_on_sunday
  visit:
    about: Arrange a home visit
    examples: [Please send someone to my house, I need a home visit]
    slots:
      address: text
      title: {type: text, tier: optional}
      price: {options: {cheap: [affordable], expensive: [pricey]}, tier: optional}
      day: date
  unsubscribe:
    about: Cancel a delivery
    examples: [Cancel my delivery, Please cancel the delivery]
    slots: {day: date}
  kennel:
    about: Board a dog
    examples: [I need a kennel for my dog, 我想寄养我的狗]
    slots:
      drop_off: date
      pick_up: date
      floor: {type: integer, label: {en: floor, zh: 楼层}, default: 1}
      extras: {options: [walks, grooming, photos], many: true, tier: optional}
