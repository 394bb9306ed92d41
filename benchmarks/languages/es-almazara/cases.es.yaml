# Model-written and model-labelled.
# Run with --now 2027-03-08T10:00

- text: "Buenas, quería encargar veinticinco litros de hojiblanca"
  task: "pedido"
  slots: {"litros": 25, "variedad": "hojiblanca"}

- text: "ola kiero comprar aceite"
  task: "pedido"
  slots: {}

- text: "¿Me enviáis 15 L del suave a Avenida de Portugal 33, Salamanca? Con factura, por favor."
  task: "pedido"
  slots: {"litros": 15, "variedad": "arbequina", "direccion": "Avenida de Portugal 33, Salamanca", "factura": true}

- text: "Buenos días. Me llamo Consuelo Barragán y ya se nos ha terminado el aceite que les compramos, así que quisiera pedir otros 30 litros."
  task: "pedido"
  slots: {"nombre": "Consuelo Barragán", "litros": 30}

- text: "ponme 5 litros de picual porfa"
  task: "pedido"
  slots: {"litros": 5, "variedad": "picual"}

- text: "Somos seis y nos apetece hacer la cata el domingo a las doce y media"
  task: "visita"
  slots: {"personas": 6, "dia": "2027-03-14", "hora": "12:30"}

- text: "¿Hacéis visitas guiadas?"
  task: "visita"
  slots: {}

- text: "teneis hueco pasado mañana por la mañana pa una visita? seriamos 3"
  task: "visita"
  slots: {"dia": "2027-03-10", "personas": 3}

- text: "Les escribo de una asociación de jubilados. Querríamos visitar la almazara el 22 de abril a las 10:30 h con un grupo de 42 personas."
  task: "visita"
  slots: {"dia": "2027-04-22", "hora": "10:30", "personas": 42}

- text: "Visita para dos el 20/03 a las 5 de la tarde"
  task: "visita"
  slots: {"personas": 2, "dia": "2027-03-20", "hora": "17:00"}

- text: "Hola, ¿dónde puedo presentar una queja por un envío?"
  task: "reclamacion"
  slots: {}

- text: "Quiero reclamar la compra de 87,50 € que hice el 26 de febrero"
  task: "reclamacion"
  slots: {"importe": 87.5, "compra": "2027-02-26"}

- text: "os escribo para reclamar porque el aceite sabe rancio"
  task: "reclamacion"
  slots: {"problema": "el aceite sabe rancio"}

- text: "¿Estáis contratando gente para la recogida de la aceituna?"
  task: null

- text: "a que hora juega el betis"
  task: null

- before:
    - "Quiero hacer un pedido de aceite"
  text: "El más fuerte que tengáis"
  task: "pedido"
  slots: {"variedad": "picual"}

- before:
    - "Quiero hacer un pedido de aceite"
  text: "ojiblanca, 20 litros"
  task: "pedido"
  slots: {"variedad": "hojiblanca", "litros": 20}

- before:
    - "Quiero hacer un pedido de aceite"
    - {"edit": {"variedad": "picual"}}
  text: "Pues con dos litros y medio me apaño"
  task: "pedido"
  slots: {"litros": 2.5}

- before:
    - "Quiero hacer un pedido de aceite"
    - {"edit": {"variedad": "picual"}}
  text: "750 ml"
  task: "pedido"
  slots: {"litros": 0.75}

- before:
    - "Quiero hacer un pedido de aceite"
    - {"edit": {"variedad": "picual"}}
    - {"edit": {"litros": 10}}
  text: "C/ Doctor Fleming 14, 3.º B, 28036 Madrid"
  task: "pedido"
  slots: {"direccion": "C/ Doctor Fleming 14, 3.º B, 28036 Madrid"}

- before:
    - "Quiero hacer un pedido de aceite"
    - {"edit": {"variedad": "picual"}}
    - {"edit": {"litros": 10}}
  text: "mandalo a plaza del carmen 2, lucena"
  task: "pedido"
  slots: {"direccion": "plaza del carmen 2, lucena"}

- before:
    - "Quiero hacer un pedido de aceite"
    - {"edit": {"variedad": "picual"}}
    - {"edit": {"litros": 10}}
    - {"edit": {"direccion": "Calle Real 8, Jaén"}}
  text: "Póngalo a nombre de María del Mar de la Torre"
  task: "pedido"
  slots: {"nombre": "María del Mar de la Torre"}

- before:
    - "Quiero hacer un pedido de aceite"
    - {"edit": {"variedad": "picual"}}
    - {"edit": {"litros": 10}}
    - {"edit": {"direccion": "Calle Real 8, Jaén"}}
    - {"edit": {"nombre": "Ana Molina"}}
  text: "Qué va, no hace falta"
  task: "pedido"
  slots: {"factura": false}

- before:
    - "Quiero hacer un pedido de aceite"
    - {"edit": {"variedad": "picual"}}
    - {"edit": {"litros": 10}}
    - {"edit": {"direccion": "Calle Real 8, Jaén"}}
    - {"edit": {"nombre": "Ana Molina"}}
  text: "Sí, mandádmela a compras@barelrincon.example.com"
  task: "pedido"
  slots: {"factura": true, "correo": "compras@barelrincon.example.com"}

- before:
    - "Quiero hacer un pedido de aceite"
    - {"edit": {"variedad": "picual"}}
    - {"edit": {"litros": 10}}
    - {"edit": {"direccion": "Calle Real 8, Jaén"}}
    - {"edit": {"nombre": "Ana Molina"}}
    - {"edit": {"factura": false}}
  text: "pepe punto luna arroba example punto com"
  task: "pedido"
  slots: {"correo": "pepe.luna@example.com"}

- before:
    - "Quiero reservar una visita"
  text: "El viernes 19"
  task: "visita"
  slots: {"dia": "2027-03-19"}

- before:
    - "Quiero reservar una visita"
  text: "este jueves sobre las 4 y cuarto"
  task: "visita"
  slots: {"dia": "2027-03-11", "hora": "16:15"}

- before:
    - "Quiero reservar una visita"
    - {"edit": {"dia": "2027-03-13"}}
  text: "A la una menos cuarto"
  task: "visita"
  slots: {"hora": "12:45"}

- before:
    - "Quiero reservar una visita"
    - {"edit": {"dia": "2027-03-13"}}
    - {"edit": {"hora": "11:00"}}
  text: "Mi mujer y yo"
  task: "visita"
  slots: {"personas": 2}

- before:
    - "Quiero reservar una visita"
    - {"edit": {"dia": "2027-03-13"}}
    - {"edit": {"hora": "11:00"}}
  text: "Vamos a ser dieciséis"
  task: "visita"
  slots: {"personas": 16}

- before:
    - "Quiero reservar una visita"
    - {"edit": {"dia": "2027-03-13"}}
    - {"edit": {"hora": "11:00"}}
    - {"edit": {"personas": 4}}
  text: "Iñaki Etxeberria, móvil 688 41 27 09"
  task: "visita"
  slots: {"nombre": "Iñaki Etxeberria", "telefono": "+34688412709"}

- before:
    - "Quiero reservar una visita"
    - {"edit": {"dia": "2027-03-13"}}
    - {"edit": {"hora": "11:00"}}
    - {"edit": {"personas": 4}}
    - {"edit": {"nombre": "Javier Soto"}}
  text: "apunta el 654.32.10.98"
  task: "visita"
  slots: {"telefono": "+34654321098"}

- before:
    - "Quiero poner una reclamación"
  text: "Una garrafa venía rajada y ha perdido la mitad"
  task: "reclamacion"
  slots: {"problema": "Una garrafa venía rajada y ha perdido la mitad"}

- before:
    - "Quiero poner una reclamación"
    - {"edit": {"problema": "una lata abollada"}}
  text: "Fue anteayer"
  task: "reclamacion"
  slots: {"compra": "2027-03-06"}

- before:
    - "Quiero poner una reclamación"
    - {"edit": {"problema": "una lata abollada"}}
    - {"edit": {"compra": "2027-03-02"}}
  text: "Pagué 1.240,80 euros"
  task: "reclamacion"
  slots: {"importe": 1240.8}

- before:
    - "Quiero hacer un pedido de aceite"
    - {"edit": {"variedad": "picual"}}
    - {"edit": {"litros": 10}}
  text: "Espera, que sean 15 litros en vez de 10"
  task: "pedido"
  slots: {"litros": 15}

- before:
    - "Quiero hacer un pedido de aceite"
    - {"edit": {"variedad": "picual"}}
    - {"edit": {"litros": 10}}
    - {"edit": {"direccion": "Calle Real 8, Jaén"}}
  text: "picual no, mejor arbequina"
  task: "pedido"
  slots: {"variedad": "arbequina"}

- before:
    - "Quiero hacer un pedido de aceite"
    - {"edit": {"variedad": "picual"}}
    - {"edit": {"litros": 10}}
    - {"edit": {"direccion": "Calle Real 8, Jaén"}}
    - {"edit": {"nombre": "Ana Molina"}}
    - {"edit": {"factura": false}}
    - {"edit": {"correo": "ana.molina@example.com"}}
  text: "La dirección está mal, es Calle Real 18, Jaén"
  task: "pedido"
  slots: {"direccion": "Calle Real 18, Jaén"}

- before:
    - "Quiero reservar una visita"
    - {"edit": {"dia": "2027-03-13"}}
    - {"edit": {"hora": "11:00"}}
  text: "Uy, el sábado no podemos. Mejor el domingo."
  task: "visita"
  slots: {"dia": "2027-03-14"}

- before:
    - "Quiero reservar una visita"
    - {"edit": {"dia": "2027-03-13"}}
    - {"edit": {"hora": "11:00"}}
    - {"edit": {"personas": 4}}
    - {"edit": {"nombre": "Javier Soto"}}
  text: "al final somos 7 q se apuntan mis cuñaos"
  task: "visita"
  slots: {"personas": 7}

- before:
    - "Quiero reservar una visita"
    - {"edit": {"dia": "2027-03-13"}}
    - {"edit": {"hora": "11:00"}}
    - {"edit": {"personas": 4}}
    - {"edit": {"nombre": "Javier Soto"}}
    - {"edit": {"telefono": "+34611223344"}}
  text: "¿Puede ser media hora más tarde?"
  task: "visita"
  slots: {"hora": "11:30"}

- before:
    - "Quiero poner una reclamación"
    - {"edit": {"problema": "una lata abollada"}}
    - {"edit": {"compra": "2027-03-02"}}
    - {"edit": {"importe": 60}}
  text: "Perdón, acabo de mirar el recibo y fueron 64 con 90"
  task: "reclamacion"
  slots: {"importe": 64.9}

- before:
    - "Quiero hacer un pedido de aceite"
    - {"edit": {"variedad": "picual"}}
    - {"edit": {"litros": 10}}
    - {"edit": {"direccion": "Calle Real 8, Jaén"}}
    - {"edit": {"nombre": "Ana Molina"}}
    - {"edit": {"factura": false}}
    - {"edit": {"correo": "ana.molina@example.com"}}
  text: "Ahora que lo pienso, sí que necesito factura"
  task: "pedido"
  slots: {"factura": true}

- before:
    - "Quiero hacer un pedido de aceite"
    - {"edit": {"variedad": "picual"}}
    - {"edit": {"litros": 10}}
    - {"edit": {"direccion": "Calle Real 8, Jaén"}}
    - {"edit": {"nombre": "Ana Molina"}}
    - {"edit": {"factura": false}}
    - {"edit": {"correo": "ana.molina@example.com"}}
  text: "Venga, perfecto, tira para adelante"
  task: "pedido"
  then: "confirmed"

- before:
    - "Quiero reservar una visita"
    - {"edit": {"dia": "2027-03-13"}}
    - {"edit": {"hora": "11:00"}}
    - {"edit": {"personas": 4}}
    - {"edit": {"nombre": "Javier Soto"}}
    - {"edit": {"telefono": "+34611223344"}}
  text: "si todo correcto grasias"
  task: "visita"
  then: "confirmed"

- before:
    - "Quiero reservar una visita"
    - {"edit": {"dia": "2027-03-13"}}
    - {"edit": {"hora": "11:00"}}
    - {"edit": {"personas": 4}}
    - {"edit": {"nombre": "Javier Soto"}}
    - {"edit": {"telefono": "+34611223344"}}
  text: "Vale, pero pon cinco personas"
  task: "visita"
  slots: {"personas": 5}

- before:
    - "Quiero hacer un pedido de aceite"
    - {"edit": {"variedad": "picual"}}
    - {"edit": {"litros": 10}}
  text: "Mira, déjalo, ya lo compro en el súper"
  task: null

- before:
    - "Quiero reservar una visita"
    - {"edit": {"dia": "2027-03-13"}}
    - {"edit": {"hora": "11:00"}}
    - {"edit": {"personas": 4}}
    - {"edit": {"nombre": "Javier Soto"}}
    - {"edit": {"telefono": "+34611223344"}}
  text: "¿Hay sitio para aparcar?"
  task: "visita"

- before:
    - "Quiero hacer un pedido de aceite"
    - {"edit": {"variedad": "picual"}}
    - {"edit": {"litros": 10}}
    - {"edit": {"direccion": "Calle Real 8, Jaén"}}
  text: "Un momento, que llaman a la puerta"
  task: "pedido"

- before:
    - "Quiero poner una reclamación"
    - {"edit": {"problema": "una lata abollada"}}
    - {"edit": {"compra": "2027-03-02"}}
    - {"edit": {"importe": 60}}
    - {"edit": {"correo": "rosa@example.com"}}
  text: "Así es, puede tramitarla"
  task: "reclamacion"
  then: "confirmed"
