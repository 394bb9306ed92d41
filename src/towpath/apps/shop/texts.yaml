# What handlers.py says, in each of the shop's languages. The Spanish is model-written.
no_orders:
  en: You have not ordered anything from us yet.
  es: Todavía no nos has hecho ningún pedido.
none_delivered:
  en: Nothing has been delivered to you yet, so nothing can go back.
  es: Aún no te hemos entregado nada, así que no hay nada que devolver.
gone: {en: That order is no longer in our records., es: Ese pedido ya no consta en nuestros registros.}
too_late: {en: "It is too late: order {number} {status}.", es: "Ya es tarde: el pedido {number} {status}."}
few_left: {en: "{name}: we have {left} left.", es: "{name}: nos quedan {left}."}
none_left: {en: "{name}: we have none left.", es: "{name}: no nos queda nada."}
reference: {en: "Order {number}", es: "Pedido {number}"}
placed: {en: "Order {number} is placed. Thank you.", es: "El pedido {number} está hecho. Gracias."}
changed: {en: "Order {number} has been changed.", es: "El pedido {number} se ha modificado."}
tracked: {en: "Order {number} {status}.", es: "El pedido {number} {status}."}
called_off:
  en: Order {number} is cancelled. You have not been charged.
  es: El pedido {number} está cancelado. No te hemos cobrado nada.
taken_back:
  en: Your return is arranged. Write its reference on the parcel.
  es: La devolución está en marcha. Escribe su referencia en el paquete.

packing: {en: "is being packed, and can still be changed", es: "se está preparando, y aún puede modificarse"}
sent: {en: is on its way, es: está en camino}
delivered: {en: has been delivered, es: se ha entregado}
cancelled: {en: was cancelled, es: se canceló}

item: {en: Item, es: Artículo}
quantity: {en: Quantity, es: Cantidad}
price: {en: Price, es: Precio}
total: {en: Total, es: Total}
return_reference: {en: Reference, es: Referencia}
refund: {en: Refund, es: Reembolso}

# Which word of a product's name says what it is.
noun: {en: -1, es: 0}
# The store has their English names.
products:
  mug: {es: Taza de gres}
  espresso_cup: {es: Tacita de café}
  bowl: {es: Cuenco}
  dinner_plate: {es: Plato llano}
  side_plate: {es: Plato de postre}
  teapot: {es: Tetera}
  jug: {es: Jarra de leche}
  vase: {es: Jarrón alto}
