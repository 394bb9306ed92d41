- name: An order is placed, changed and cancelled in Spanish
  language: es
  visitor: {sub: probador, email: probador@example.com, address: 1 Test Lane}
  steps:
    - say: hola, ponme tres cuencos y una jarra de leche
      expect: {task: order, slots: {items: [{product: bowl, quantity: 3}, {product: jug, quantity: 1}]}}
    - say: mejor que sean cuatro cuencos
      expect: {slots: {items: [{product: bowl, quantity: 4}, {product: jug, quantity: 1}]}}
    - say: sí, perfecto
      expect: {says: está hecho}
    - say: quita la jarra de leche
      expect: {task: change, slots: {items: [{product: bowl, quantity: 4}]}}
    - click: confirm
    - say: al final quiero cancelar el pedido
      expect: {task: cancel}

- name: A question in Spanish is answered from the Spanish notes
  steps:
    - say: ¿puedo meter las tazas en el lavavajillas?
      expect: {cites: es/care.md}
