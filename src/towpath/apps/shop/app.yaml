# A fictional pottery shop with signed-in customers. demo.py shows it on a page with a sign-in.
# The Spanish is model-written.
name: Kiln & Clay
about: {en: "Orders, deliveries and returns", es: "Pedidos, envíos y devoluciones"}
languages: [en, es]
timezone: Europe/London
region: GB
greeting:
  en: Hello! I can take an order, find one, change or cancel it, or arrange a return.
  es: ¡Hola! Puedo tomar un pedido, buscarlo, modificarlo o cancelarlo, y tramitar una devolución.
starters:
  en: [Where is my order?, Two mugs and a teapot please, How long does delivery take?]
  es: [¿Dónde está mi pedido?, Quiero dos tazas y una tetera, ¿Cuánto tarda un envío?]
corpus: help
widget: {color: "#9a4a2c"}

# With a mail server, add `action: {email: ADDRESS}` to hear of each one.
handoff: true

tasks:
  order:
    about: {en: Order pottery, es: Pedir cerámica}
    signed_in: true
    examples:
      en:
        - I'd like to place an order
        - Two mugs and a teapot please
        - Can I buy a vase?
        - I want to order some plates
        - Send me four bowls
      es:
        - Quiero hacer un pedido
        - Quiero dos tazas y una tetera
        - ¿Puedo comprar un jarrón?
        - Me gustaría encargar unos platos
        - Envíame cuatro cuencos
    slots:
      items:
        many: true
        label: {en: Items, es: Artículos}
        ask: {en: What would you like?, es: ¿Qué te gustaría pedir?}
        slots:
          product: {options: products, label: &product {en: Product, es: Producto}}
          quantity: {type: integer, min: 1, max: 24, default: 1, label: {en: Quantity, es: Cantidad}}
      address:
        from_visitor: address
        label: {en: Address, es: Dirección}
        ask: {en: Where shall we send it?, es: ¿Adónde lo enviamos?}
      email: {type: email, from_visitor: email, label: {en: Email, es: Correo}}
      # The check works this out, whatever the visitor says.
      total: {tier: optional, pattern: "£[0-9,]+[.][0-9]{2}"}
    check: can_be_packed
    action: place

  track:
    about: {en: Track an order, es: Seguir un pedido}
    signed_in: true
    read_only: true
    examples:
      en:
        - Where is my order?
        - Has my parcel been sent?
        - What is the status of my order?
        - My delivery hasn't arrived yet
        - Show me my orders
      es:
        - ¿Dónde está mi pedido?
        - ¿Ya ha salido mi paquete?
        - ¿En qué estado está mi pedido?
        - Todavía no me ha llegado el envío
        - Muéstrame mis pedidos
    slots:
      order:
        options: orders
        label: &order {en: Order, es: Pedido}
        ask: {en: Which order is it?, es: ¿De qué pedido se trata?}
    action: track

  change:
    about: {en: Change an order, es: Modificar un pedido}
    signed_in: true
    changes: order
    examples:
      en:
        - I need to change my order
        - Can I add something to the order I placed?
        - Please send my order to a different address
        - I ordered the wrong number
      es:
        - Necesito cambiar mi pedido
        - ¿Puedo añadir algo al pedido que hice?
        - Quiero que el pedido vaya a otra dirección
        - Me equivoqué de cantidad
    action: place

  cancel:
    about: {en: Cancel an order, es: Cancelar un pedido}
    signed_in: true
    cancels: order
    examples:
      en:
        - Cancel my order
        - I don't want that order any more
        - I ordered by mistake, please stop it
      es:
        - Cancela mi pedido
        - Ya no quiero ese pedido
        - Lo pedí por error y quiero anularlo
    check: not_yet_sent
    action: cancel

  return:
    about: {en: Return something, es: Devolver algo}
    signed_in: true
    examples:
      en:
        - I'd like to return something
        - {text: My teapot arrived broken, slots: {reason: damaged}}
        - I want to send the plates back
        - {text: You sent me the wrong thing, slots: {reason: wrong}}
        - Can I get a refund for my bowl?
      es:
        - Quiero hacer una devolución
        - {text: La tetera llegó rota, slots: {reason: damaged}}
        - Quiero devolver los platos
        - {text: Me han enviado otra cosa, slots: {reason: wrong}}
        - ¿Me pueden reembolsar el cuenco?
    slots:
      order:
        options: delivered_orders
        label: *order
        ask: {en: Which order was it in?, es: ¿En qué pedido venía?}
      product:
        options: delivered_products
        label: *product
        ask: {en: What are you returning?, es: ¿Qué quieres devolver?}
      reason:
        label: {en: Reason, es: Motivo}
        ask: {en: What is the reason?, es: ¿Cuál es el motivo?}
        options:
          damaged:
            label: {en: It is damaged, es: Tiene daños}
            synonyms:
              en: [damaged, broken, cracked, chipped, smashed, leaks]
              es: [roto, rota, dañado, agrietado, desportillado, gotea]
          wrong:
            label: {en: It is not what I ordered, es: No es lo que pedí}
            synonyms: {en: [wrong thing, wrong item, wrong one], es: [otra cosa, equivocado]}
          unwanted:
            label: {en: I changed my mind, es: He cambiado de idea}
            synonyms: {en: [don't like, don't need], es: [no me gusta, no lo necesito]}
      photo:
        type: file
        when: {reason: [damaged, wrong]}
        label: {en: Photo, es: Foto}
        ask: {en: Could you send a photo of it?, es: ¿Puedes enviar una foto?}
    # To have it mailed to you with its photo: action: [take_back, {email: ADDRESS}]
    action: take_back
