# Model-written and model-labelled.
# Run with --now 2027-03-08T10:00 (a Monday).

# Openings
- text: "Hola, ¿me podrían despachar 25 kg de humus este jueves?"
  task: "despacho"
  slots: {"peso": 25, "producto": "humus", "dia": "2027-03-11"}
- text: "nesecito tierra de hojas a domicilio"
  task: "despacho"
  slots: {"producto": "tierra"}
- text: "Estimados: junto con saludar, quisiera encargar media tonelada de mulch para el 23 de marzo. La dirección es Camino El Alba 9200."
  task: "despacho"
  slots: {"peso": 500, "producto": "corteza", "dia": "2027-03-23", "direccion": "Camino El Alba 9200"}
- text: "Buenas, quería encargar unas cosas para que me las traigan a la casa"
  task: "despacho"
  slots: {}
- text: "Regáleme por favor ochenta kilos de abono para mañana"
  task: "despacho"
  slots: {"peso": 80, "producto": "compost", "dia": "2027-03-09"}
- text: "¿Podrá pasar un jardinero el miércoles tipo 3 de la tarde?"
  task: "visita"
  slots: {"dia": "2027-03-10", "hora": "15:00"}
- text: "Quisiera que viniera alguien a mirar el jardín porque los rosales tienen pulgones"
  task: "visita"
  slots: {"problema": "los rosales tienen pulgones"}
- text: "ola tienen jardinero q venga a la casa"
  task: "visita"
  slots: {}
- text: "Mi nombre es Hernán Valdés y necesito una visita a mi jardín. No tengo riego automático y puedo gastar hasta $150.000"
  task: "visita"
  slots: {"nombre": "Hernán Valdés", "riego": false, "presupuesto": 150000}
- text: "Holaa, queremos ir al taller de cactus el sábado 27, somos cuatro"
  task: "taller"
  slots: {"tema": "suculentas", "dia": "2027-03-27", "personas": 4}
- text: "Me encantaría apuntarme a alguno de vuestros cursos"
  task: "taller"
  slots: {}
- text: "un cupo para bonsai porfa mi mail es cata.munoz@example.cl"
  task: "taller"
  slots: {"personas": 1, "tema": "bonsai", "correo": "cata.munoz@example.cl"}
- text: "¿Arriendan el local para matrimonios?"
  task: null
- text: "a q hora juega la u hoy"
  task: null
- text: "Somos una agencia y les ofrecemos posicionar su página web en Google"
  task: null

# Answers
- before:
    - "Quiero hacer un pedido con despacho"
  text: "Sustrato, unos 60 kilos"
  task: "despacho"
  slots: {"producto": "tierra", "peso": 60}
- before:
    - "Quiero hacer un pedido con despacho"
    - edit: {"producto": "compost"}
  text: "12,5"
  task: "despacho"
  slots: {"peso": 12.5}
- before:
    - "Quiero hacer un pedido con despacho"
    - edit: {"producto": "compost"}
  text: "Yo creo que con ciento veinte kilos ando bien"
  task: "despacho"
  slots: {"peso": 120}
- before:
    - "Quiero hacer un pedido con despacho"
    - edit: {"producto": "compost"}
    - edit: {"peso": 50}
  text: "hoy mismo si se puede"
  task: "despacho"
  slots: {"dia": "2027-03-08"}
- before:
    - "Quiero hacer un pedido con despacho"
    - edit: {"producto": "compost"}
    - edit: {"peso": 50}
  text: "A fin de mes, el 31"
  task: "despacho"
  slots: {"dia": "2027-03-31"}
- before:
    - "Quiero hacer un pedido con despacho"
    - edit: {"producto": "compost"}
    - edit: {"peso": 50}
    - edit: {"dia": "2027-03-12"}
  text: "Tráiganlo a Pasaje 5 de Abril 738, Maipú"
  task: "despacho"
  slots: {"direccion": "Pasaje 5 de Abril 738, Maipú"}
- before:
    - "Quiero hacer un pedido con despacho"
    - edit: {"producto": "compost"}
    - edit: {"peso": 50}
    - edit: {"dia": "2027-03-12"}
    - edit: {"direccion": "Los Olmos 120"}
  text: "+56 9 8245 1170"
  task: "despacho"
  slots: {"telefono": "+56982451170"}
- before:
    - "Quiero agendar la visita de un jardinero"
  text: "el pasto esta amarillo y no crece"
  task: "visita"
  slots: {"problema": "el pasto esta amarillo y no crece"}
- before:
    - "Quiero agendar la visita de un jardinero"
    - edit: {"problema": "el limonero tiene plaga"}
  text: "Mañana en la mañana, a las nueve y cuarto"
  task: "visita"
  slots: {"dia": "2027-03-09", "hora": "09:15"}
- before:
    - "Quiero agendar la visita de un jardinero"
    - edit: {"problema": "el limonero tiene plaga"}
  text: "Dentro de dos semanas"
  task: "visita"
  slots: {"dia": "2027-03-22"}
- before:
    - "Quiero agendar la visita de un jardinero"
    - edit: {"problema": "el limonero tiene plaga"}
    - edit: {"dia": "2027-03-16"}
  text: "A las doce del día estaría bien"
  task: "visita"
  slots: {"hora": "12:00"}
- before:
    - "Quiero agendar la visita de un jardinero"
    - edit: {"problema": "el limonero tiene plaga"}
    - edit: {"dia": "2027-03-16"}
  text: "a las 18 hrs"
  task: "visita"
  slots: {"hora": "18:00"}
- before:
    - "Quiero agendar la visita de un jardinero"
    - edit: {"problema": "el limonero tiene plaga"}
    - edit: {"dia": "2027-03-16"}
    - edit: {"hora": "10:00"}
  text: "No, riego con manguera nomás"
  task: "visita"
  slots: {"riego": false}
- before:
    - "Quiero agendar la visita de un jardinero"
    - edit: {"problema": "el limonero tiene plaga"}
    - edit: {"dia": "2027-03-16"}
    - edit: {"hora": "10:00"}
  text: "sipo"
  task: "visita"
  slots: {"riego": true}
- before:
    - "Quiero agendar la visita de un jardinero"
    - edit: {"problema": "el limonero tiene plaga"}
    - edit: {"dia": "2027-03-16"}
    - edit: {"hora": "10:00"}
    - edit: {"riego": true}
  text: "Unas 70 lucas"
  task: "visita"
  slots: {"presupuesto": 70000}
- before:
    - "Quiero agendar la visita de un jardinero"
    - edit: {"problema": "el limonero tiene plaga"}
    - edit: {"dia": "2027-03-16"}
    - edit: {"hora": "10:00"}
    - edit: {"riego": true}
    - edit: {"presupuesto": 80000}
    - edit: {"direccion": "Las Dalias 2040"}
  text: "Pregunten por Rosa Huenchumán"
  task: "visita"
  slots: {"nombre": "Rosa Huenchumán"}
- before:
    - "Quiero inscribirme en un taller"
  text: "El segundo"
  task: "taller"
  slots: {"tema": "bonsai"}
- before:
    - "Quiero inscribirme en un taller"
    - edit: {"tema": "huerto"}
    - edit: {"dia": "2027-03-20"}
  text: "Mi señora y yo"
  task: "taller"
  slots: {"personas": 2}
- before:
    - "Quiero inscribirme en un taller"
    - edit: {"tema": "huerto"}
    - edit: {"dia": "2027-03-20"}
  text: "Vamos a ser seis, a nombre de Javiera Pino"
  task: "taller"
  slots: {"personas": 6, "nombre": "Javiera Pino"}
- before:
    - "Quiero inscribirme en un taller"
    - edit: {"tema": "huerto"}
    - edit: {"dia": "2027-03-20"}
    - edit: {"personas": 2}
    - edit: {"nombre": "Tomás Vidal"}
  text: "Anotá: nacho.ferreyra@example.com.ar"
  task: "taller"
  slots: {"correo": "nacho.ferreyra@example.com.ar"}

# Corrections
- before:
    - "Quiero hacer un pedido con despacho"
    - edit: {"producto": "compost"}
    - edit: {"peso": 50}
    - edit: {"dia": "2027-03-12"}
  text: "Pucha, me quedé corto, mejor 75 kilos"
  task: "despacho"
  slots: {"peso": 75}
- before:
    - "Quiero hacer un pedido con despacho"
    - edit: {"producto": "compost"}
    - edit: {"peso": 50}
    - edit: {"dia": "2027-03-12"}
    - edit: {"direccion": "Los Olmos 120"}
    - edit: {"telefono": "+56961234567"}
  text: "no era compost era humus"
  task: "despacho"
  slots: {"producto": "humus"}
- before:
    - "Quiero hacer un pedido con despacho"
    - edit: {"producto": "compost"}
    - edit: {"peso": 50}
    - edit: {"dia": "2027-03-12"}
    - edit: {"direccion": "Los Olmos 120"}
    - edit: {"telefono": "+56961234567"}
  text: "Ese número ya no lo uso, llámenme al 9 7733 4021"
  task: "despacho"
  slots: {"telefono": "+56977334021"}
- before:
    - "Quiero agendar la visita de un jardinero"
    - edit: {"problema": "el limonero tiene plaga"}
    - edit: {"dia": "2027-03-16"}
    - edit: {"hora": "10:00"}
  text: "Disculpa, a las 10 no voy a estar, que sea a las once y media"
  task: "visita"
  slots: {"hora": "11:30"}
- before:
    - "Quiero agendar la visita de un jardinero"
    - edit: {"problema": "el limonero tiene plaga"}
    - edit: {"dia": "2027-03-16"}
    - edit: {"hora": "10:00"}
    - edit: {"riego": true}
    - edit: {"presupuesto": 80000}
    - edit: {"direccion": "Las Dalias 2040"}
    - edit: {"nombre": "Carmen Soto"}
  text: "Súbanle el presupuesto a cien mil"
  task: "visita"
  slots: {"presupuesto": 100000}
- before:
    - "Quiero agendar la visita de un jardinero"
    - edit: {"problema": "el limonero tiene plaga"}
    - edit: {"dia": "2027-03-16"}
    - edit: {"hora": "10:00"}
    - edit: {"riego": true}
    - edit: {"presupuesto": 80000}
    - edit: {"direccion": "Las Dalias 2040"}
    - edit: {"nombre": "Carmen Soto"}
  text: "Ojo que en realidad no tengo riego automático"
  task: "visita"
  slots: {"riego": false}
- before:
    - "Quiero inscribirme en un taller"
    - edit: {"tema": "huerto"}
    - edit: {"dia": "2027-03-20"}
    - edit: {"personas": 2}
    - edit: {"nombre": "Tomás Vidal"}
  text: "al final somos 3 y vamos el domingo 21"
  task: "taller"
  slots: {"personas": 3, "dia": "2027-03-21"}
- before:
    - "Quiero inscribirme en un taller"
    - edit: {"tema": "huerto"}
    - edit: {"dia": "2027-03-20"}
    - edit: {"personas": 2}
    - edit: {"nombre": "Tomás Vidal"}
    - edit: {"correo": "tvidal@example.cl"}
  text: "Prefiero el de suculentas en lugar del de huerto"
  task: "taller"
  slots: {"tema": "suculentas"}

# At the card, and others
- before:
    - "Quiero hacer un pedido con despacho"
    - edit: {"producto": "compost"}
    - edit: {"peso": 50}
    - edit: {"dia": "2027-03-12"}
    - edit: {"direccion": "Los Olmos 120"}
    - edit: {"telefono": "+56961234567"}
  text: "ya po, dale nomas"
  task: "despacho"
  then: "confirmed"
- before:
    - "Quiero agendar la visita de un jardinero"
    - edit: {"problema": "el limonero tiene plaga"}
    - edit: {"dia": "2027-03-16"}
    - edit: {"hora": "10:00"}
    - edit: {"riego": true}
    - edit: {"presupuesto": 80000}
    - edit: {"direccion": "Las Dalias 2040"}
    - edit: {"nombre": "Carmen Soto"}
  text: "De acuerdo, confirmo. Muchas gracias"
  task: "visita"
  then: "confirmed"
- before:
    - "Quiero inscribirme en un taller"
    - edit: {"tema": "huerto"}
    - edit: {"dia": "2027-03-20"}
    - edit: {"personas": 2}
    - edit: {"nombre": "Tomás Vidal"}
    - edit: {"correo": "tvidal@example.cl"}
  text: "Listo, de una"
  task: "taller"
  then: "confirmed"
- before:
    - "Quiero hacer un pedido con despacho"
    - edit: {"producto": "compost"}
    - edit: {"peso": 50}
    - edit: {"dia": "2027-03-12"}
    - edit: {"direccion": "Los Olmos 120"}
    - edit: {"telefono": "+56961234567"}
  text: "Todo bien, salvo el día: que sea el sábado"
  task: "despacho"
  slots: {"dia": "2027-03-13"}
- before:
    - "Quiero agendar la visita de un jardinero"
    - edit: {"problema": "el limonero tiene plaga"}
    - edit: {"dia": "2027-03-16"}
  text: "Olvídalo, ya conseguí a otra persona"
  task: null
- before:
    - "Quiero inscribirme en un taller"
    - edit: {"tema": "huerto"}
    - edit: {"dia": "2027-03-20"}
    - edit: {"personas": 2}
    - edit: {"nombre": "Tomás Vidal"}
    - edit: {"correo": "tvidal@example.cl"}
  text: "¿Hay estacionamiento ahí?"
  task: "taller"
- before:
    - "Quiero hacer un pedido con despacho"
    - edit: {"producto": "compost"}
    - edit: {"peso": 50}
    - edit: {"dia": "2027-03-12"}
    - edit: {"direccion": "Los Olmos 120"}
  text: "y para que quieren mi telefono?"
  task: "despacho"
