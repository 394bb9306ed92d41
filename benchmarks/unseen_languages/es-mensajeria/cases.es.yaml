# Model-written and model-labelled.
# Run with --now 2027-03-08T10:00.

- text: "Buen día, ocupo que pasen por una caja de 8 kilos mañana a las 10 am"
  task: "recoleccion"
  slots: {"peso": 8, "fecha": "2027-03-09", "hora": "10:00"}

- text: "ola quiero mandar un paqete"
  task: "recoleccion"
  slots: {}

- text: "¿Podrían recoger un sobre hoy en Av. Vallarta 1540? Es urgente"
  task: "recoleccion"
  slots: {"fecha": "2027-03-08", "direccion": "Av. Vallarta 1540", "servicio": "expres"}

- text: "Qué tal, habla Ximena Robles. Quisiera agendar una recolección para el viernes, es algo frágil"
  task: "recoleccion"
  slots: {"nombre": "Ximena Robles", "fecha": "2027-03-12", "fragil": true}

- text: "recoleccion 16 de marzo 4pm servicio economico porfa"
  task: "recoleccion"
  slots: {"fecha": "2027-03-16", "hora": "16:00", "servicio": "economico"}

- text: "Disculpe, ¿tendrán a alguien que venga por un envío?"
  task: "recoleccion"
  slots: {}

- text: "Oigan, el paquete que mandé el jueves pasado nunca llegó y nadie me da razón"
  task: "reclamo"
  slots: {"fecha": "2027-03-04", "problema": "extravio"}

- text: "Envié una guitarra acústica de $3,800 y la entregaron rota. Exijo que me la paguen"
  task: "reclamo"
  slots: {"contenido": "una guitarra acústica", "valor": 3800, "problema": "dano"}

- text: "donde pongo una queja"
  task: "reclamo"
  slots: {}

- text: "Mi pedido llegó incompleto, pueden escribirme a fer_aguilar@example.mx"
  task: "reclamo"
  slots: {"problema": "incompleto", "correo": "fer_aguilar@example.mx"}

- text: "Buenas tardes, sacamos como 300 envíos mensuales y buscamos precio de empresa, con factura"
  task: "cuenta"
  slots: {"envios": 300, "factura": true}

- text: "Me gustaría registrar mi negocio con ustedes"
  task: "cuenta"
  slots: {}

- text: "cuanto sale mandar unos documentos a canada"
  task: null

- text: "Tengo moto propia y licencia, ¿están contratando?"
  task: null

- text: "¿Saben cómo quedaron las Chivas?"
  task: null

- before:
    - "Quiero programar una recolección"
  text: "Es en Pedro Moreno #1078 int. 4, col. Americana"
  task: "recoleccion"
  slots: {"direccion": "Pedro Moreno #1078 int. 4, col. Americana"}

- before:
    - "Quiero programar una recolección"
  text: "Calle 5 de Febrero 320"
  task: "recoleccion"
  slots: {"direccion": "Calle 5 de Febrero 320"}

- before:
    - "Quiero programar una recolección"
    - {"edit": {"direccion": "Calle Morelos 215"}}
  text: "hoy mismo si se puede"
  task: "recoleccion"
  slots: {"fecha": "2027-03-08"}

- before:
    - "Quiero programar una recolección"
    - {"edit": {"direccion": "Calle Morelos 215"}}
  text: "El jueves a la una de la tarde, por favor"
  task: "recoleccion"
  slots: {"fecha": "2027-03-11", "hora": "13:00"}

- before:
    - "Quiero programar una recolección"
    - {"edit": {"direccion": "Calle Morelos 215"}}
  text: "El lunes de la semana que entra"
  task: "recoleccion"
  slots: {"fecha": "2027-03-15"}

- before:
    - "Quiero programar una recolección"
    - {"edit": {"direccion": "Calle Morelos 215"}}
    - {"edit": {"fecha": "2027-03-10"}}
  text: "Al cuarto para las tres"
  task: "recoleccion"
  slots: {"hora": "14:45"}

- before:
    - "Quiero programar una recolección"
    - {"edit": {"direccion": "Calle Morelos 215"}}
    - {"edit": {"fecha": "2027-03-10"}}
  text: "como a las 9 y media"
  task: "recoleccion"
  slots: {"hora": "09:30"}

- before:
    - "Quiero programar una recolección"
    - {"edit": {"direccion": "Calle Morelos 215"}}
    - {"edit": {"fecha": "2027-03-10"}}
    - {"edit": {"hora": "11:00"}}
  text: "Kilo y medio"
  task: "recoleccion"
  slots: {"peso": 1.5}

- before:
    - "Quiero programar una recolección"
    - {"edit": {"direccion": "Calle Morelos 215"}}
    - {"edit": {"fecha": "2027-03-10"}}
    - {"edit": {"hora": "11:00"}}
  text: "son 800 grs"
  task: "recoleccion"
  slots: {"peso": 0.8}

- before:
    - "Quiero programar una recolección"
    - {"edit": {"direccion": "Calle Morelos 215"}}
    - {"edit": {"fecha": "2027-03-10"}}
    - {"edit": {"hora": "11:00"}}
  text: "Pesa 12.5 kg y es frágil"
  task: "recoleccion"
  slots: {"peso": 12.5, "fragil": true}

- before:
    - "Quiero programar una recolección"
    - {"edit": {"direccion": "Calle Morelos 215"}}
    - {"edit": {"fecha": "2027-03-10"}}
    - {"edit": {"hora": "11:00"}}
    - {"edit": {"peso": 4}}
  text: "El más barato que tengan"
  task: "recoleccion"
  slots: {"servicio": "economico"}

- before:
    - "Quiero programar una recolección"
    - {"edit": {"direccion": "Calle Morelos 215"}}
    - {"edit": {"fecha": "2027-03-10"}}
    - {"edit": {"hora": "11:00"}}
    - {"edit": {"peso": 4}}
    - {"edit": {"servicio": "estandar"}}
  text: "Para nada, es pura ropa"
  task: "recoleccion"
  slots: {"fragil": false}

- before:
    - "Quiero programar una recolección"
    - {"edit": {"direccion": "Calle Morelos 215"}}
    - {"edit": {"fecha": "2027-03-10"}}
    - {"edit": {"hora": "11:00"}}
    - {"edit": {"peso": 4}}
    - {"edit": {"servicio": "estandar"}}
    - {"edit": {"fragil": false}}
  text: "Pregunten por Itzel Hernández"
  task: "recoleccion"
  slots: {"nombre": "Itzel Hernández"}

- before:
    - "Quiero levantar una reclamación"
  text: "me lo entregaron todo aplastado"
  task: "reclamo"
  slots: {"problema": "dano"}

- before:
    - "Quiero levantar una reclamación"
    - {"edit": {"problema": "dano"}}
  text: "Era un juego de tazas de talavera"
  task: "reclamo"
  slots: {"contenido": "un juego de tazas de talavera"}

- before:
    - "Quiero levantar una reclamación"
    - {"edit": {"problema": "dano"}}
    - {"edit": {"contenido": "una cafetera"}}
  text: "Hace cinco días"
  task: "reclamo"
  slots: {"fecha": "2027-03-03"}

- before:
    - "Quiero levantar una reclamación"
    - {"edit": {"problema": "dano"}}
    - {"edit": {"contenido": "una cafetera"}}
    - {"edit": {"fecha": "2027-03-03"}}
  text: "Me costó dos mil trescientos pesos"
  task: "reclamo"
  slots: {"valor": 2300}

- before:
    - "Quiero abrir una cuenta empresarial"
  text: "Se llama Refacciones del Bajío"
  task: "cuenta"
  slots: {"empresa": "Refacciones del Bajío"}

- before:
    - "Quiero abrir una cuenta empresarial"
    - {"edit": {"empresa": "Papelería Atlas"}}
  text: "Alrededor de 1,500"
  task: "cuenta"
  slots: {"envios": 1500}

- before:
    - "Quiero abrir una cuenta empresarial"
    - {"edit": {"empresa": "Papelería Atlas"}}
    - {"edit": {"envios": 60}}
  text: "si porfa, y mi cel es 33 1894 2270"
  task: "cuenta"
  slots: {"factura": true, "telefono": "+523318942270"}

- before:
    - "Quiero programar una recolección"
    - {"edit": {"direccion": "Calle Morelos 215"}}
    - {"edit": {"fecha": "2027-03-10"}}
    - {"edit": {"hora": "11:00"}}
  text: "Fíjese que siempre mejor el jueves"
  task: "recoleccion"
  slots: {"fecha": "2027-03-11"}

- before:
    - "Quiero programar una recolección"
    - {"edit": {"direccion": "Calle Morelos 215"}}
    - {"edit": {"fecha": "2027-03-10"}}
    - {"edit": {"hora": "11:00"}}
    - {"edit": {"peso": 4}}
  text: "ya lo pese bien y son 6 kilos no 4"
  task: "recoleccion"
  slots: {"peso": 6}

- before:
    - "Quiero programar una recolección"
    - {"edit": {"direccion": "Calle Morelos 215"}}
    - {"edit": {"fecha": "2027-03-10"}}
    - {"edit": {"hora": "11:00"}}
    - {"edit": {"peso": 4}}
    - {"edit": {"servicio": "estandar"}}
    - {"edit": {"fragil": false}}
    - {"edit": {"nombre": "Daniel Orozco"}}
  text: "Cámbiele la dirección a Calle Libertad 1902"
  task: "recoleccion"
  slots: {"direccion": "Calle Libertad 1902"}

- before:
    - "Quiero programar una recolección"
    - {"edit": {"direccion": "Calle Morelos 215"}}
    - {"edit": {"fecha": "2027-03-10"}}
    - {"edit": {"hora": "11:00"}}
    - {"edit": {"peso": 4}}
    - {"edit": {"servicio": "estandar"}}
    - {"edit": {"fragil": false}}
    - {"edit": {"nombre": "Daniel Orozco"}}
  text: "A las 11 no voy a estar, que sea a las 2 de la tarde"
  task: "recoleccion"
  slots: {"hora": "14:00"}

- before:
    - "Quiero programar una recolección"
    - {"edit": {"direccion": "Calle Morelos 215"}}
    - {"edit": {"fecha": "2027-03-10"}}
    - {"edit": {"hora": "11:00"}}
    - {"edit": {"peso": 4}}
    - {"edit": {"servicio": "estandar"}}
    - {"edit": {"fragil": false}}
  text: "Perdón, sí es frágil"
  task: "recoleccion"
  slots: {"fragil": true}

- before:
    - "Quiero levantar una reclamación"
    - {"edit": {"problema": "dano"}}
    - {"edit": {"contenido": "una cafetera"}}
    - {"edit": {"fecha": "2027-03-03"}}
    - {"edit": {"valor": 1200}}
  text: "Corrijo: el valor es de $1,450.50"
  task: "reclamo"
  slots: {"valor": 1450.5}

- before:
    - "Quiero levantar una reclamación"
    - {"edit": {"problema": "dano"}}
    - {"edit": {"contenido": "una cafetera"}}
    - {"edit": {"fecha": "2027-03-03"}}
    - {"edit": {"valor": 1200}}
    - {"edit": {"correo": "daniel@example.com"}}
  text: "ese correo ya no lo uso, pongan dorozco88@example.com"
  task: "reclamo"
  slots: {"correo": "dorozco88@example.com"}

- before:
    - "Quiero abrir una cuenta empresarial"
    - {"edit": {"empresa": "Papelería Atlas"}}
    - {"edit": {"envios": 60}}
    - {"edit": {"factura": true}}
  text: "Más bien son como noventa envíos"
  task: "cuenta"
  slots: {"envios": 90}

- before:
    - "Quiero programar una recolección"
    - {"edit": {"direccion": "Calle Morelos 215"}}
    - {"edit": {"fecha": "2027-03-10"}}
    - {"edit": {"hora": "11:00"}}
    - {"edit": {"peso": 4}}
    - {"edit": {"servicio": "estandar"}}
    - {"edit": {"fragil": false}}
    - {"edit": {"nombre": "Daniel Orozco"}}
  text: "Órale, así está bien"
  task: "recoleccion"
  then: "confirmed"

- before:
    - "Quiero levantar una reclamación"
    - {"edit": {"problema": "dano"}}
    - {"edit": {"contenido": "una cafetera"}}
    - {"edit": {"fecha": "2027-03-03"}}
    - {"edit": {"valor": 1200}}
    - {"edit": {"correo": "daniel@example.com"}}
  text: "Es correcto, proceda por favor"
  task: "reclamo"
  then: "confirmed"

- before:
    - "Quiero programar una recolección"
    - {"edit": {"direccion": "Calle Morelos 215"}}
    - {"edit": {"fecha": "2027-03-10"}}
    - {"edit": {"hora": "11:00"}}
    - {"edit": {"peso": 4}}
    - {"edit": {"servicio": "estandar"}}
    - {"edit": {"fragil": false}}
    - {"edit": {"nombre": "Daniel Orozco"}}
  text: "Sí, nada más que sea exprés"
  task: "recoleccion"
  slots: {"servicio": "expres"}

- before:
    - "Quiero programar una recolección"
    - {"edit": {"direccion": "Calle Morelos 215"}}
    - {"edit": {"fecha": "2027-03-10"}}
    - {"edit": {"hora": "11:00"}}
  text: "sabe que, siempre no, cancelelo"
  task: null

- before:
    - "Quiero programar una recolección"
    - {"edit": {"direccion": "Calle Morelos 215"}}
    - {"edit": {"fecha": "2027-03-10"}}
    - {"edit": {"hora": "11:00"}}
    - {"edit": {"peso": 4}}
    - {"edit": {"servicio": "estandar"}}
    - {"edit": {"fragil": false}}
    - {"edit": {"nombre": "Daniel Orozco"}}
  text: "¿Se le puede pagar con tarjeta al repartidor?"
  task: "recoleccion"

- before:
    - "Quiero levantar una reclamación"
    - {"edit": {"problema": "dano"}}
    - {"edit": {"contenido": "una cafetera"}}
    - {"edit": {"fecha": "2027-03-03"}}
  text: "Qué coraje, la verdad"
  task: "reclamo"

- before:
    - "Quiero abrir una cuenta empresarial"
  text: "Prefiero que me atienda una persona"
  task: "cuenta"
  then: "handoff"
