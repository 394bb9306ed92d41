# Model-written and model-labelled.
# Run with --now 2027-03-08T10:00

- text: "Hola, cómo va? Quería saber cuánto me cobran por retapizar dos butacas"
  task: "retapizar"
  slots: {"mueble": "sillon", "piezas": 2}

- text: "hacen trabajos de retapisado?"
  task: "retapizar"
  slots: {}

- text: "Tengo ocho sillas de comedor para tapizar, con cambio de relleno, y puedo gastar hasta $350.000"
  task: "retapizar"
  slots: {"mueble": "silla", "piezas": 8, "relleno": true, "tope": 350000}

- text: "Quisiera retapizar 3 sillones porque el cuero está cuarteado"
  task: "retapizar"
  slots: {"mueble": "sillon", "piezas": 3, "estado": "el cuero está cuarteado"}

- text: "presu para tapizar media docena de banquetas, mi mail es barlaesquina@example.com"
  task: "retapizar"
  slots: {"mueble": "silla", "piezas": 6, "correo": "barlaesquina@example.com"}

- text: "¿Podrán pasar a medir el miércoles a las 17 hs?"
  task: "visita"
  slots: {"dia": "2027-03-10", "hora": "17:00"}

- text: "Buen día, ¿van a domicilio con las muestras?"
  task: "visita"
  slots: {}

- text: "che necesito q vengan a tomar medidas a Pellegrini 1820 mañana tipo 9"
  task: "visita"
  slots: {"direccion": "Pellegrini 1820", "dia": "2027-03-09", "hora": "09:00"}

- text: "Estimados: mi nombre es Norma Bianchi. Como no puedo trasladarme, les agradecería una visita el martes 16 de marzo a las once de la mañana."
  task: "visita"
  slots: {"nombre": "Norma Bianchi", "dia": "2027-03-16", "hora": "11:00"}

- text: "¿Me guardás tres metros y medio de ecocuero? Paso el sábado"
  task: "tela"
  slots: {"metros": 3.5, "material": "cuerina", "retiro": "2027-03-13"}

- text: "ando buscando tela x metro"
  task: "tela"
  slots: {}

- text: "Quería llevar 6,5 m de terciopelo"
  task: "tela"
  slots: {"metros": 6.5, "material": "pana"}

- text: "Buenas! 12 mts de chenil a nombre de Facundo Ledesma"
  task: "tela"
  slots: {"metros": 12, "material": "chenille", "nombre": "Facundo Ledesma"}

- text: "¿A cuánto está el dólar hoy?"
  task: null

- text: "se me rompio el lavarropas conocen algun tecnico"
  task: null

- before:
    - "Quiero retapizar un mueble"
  text: "Son dos poltronas"
  task: "retapizar"
  slots: {"mueble": "sillon", "piezas": 2}

- before:
    - "Quiero retapizar un mueble"
  text: "el cabecero de la cama"
  task: "retapizar"
  slots: {"mueble": "cabecera"}

- before:
    - "Quiero retapizar un mueble"
    - {"edit": {"mueble": "silla"}}
  text: "Una sola"
  task: "retapizar"
  slots: {"piezas": 1}

- before:
    - "Quiero retapizar un mueble"
    - {"edit": {"mueble": "silla"}}
    - {"edit": {"piezas": 4}}
  text: "El gato arañó todo el tapizado"
  task: "retapizar"
  slots: {"estado": "El gato arañó todo el tapizado"}

- before:
    - "Quiero retapizar un mueble"
    - {"edit": {"mueble": "silla"}}
    - {"edit": {"piezas": 4}}
  text: "resortes sueltos y costuras abiertas"
  task: "retapizar"
  slots: {"estado": "resortes sueltos y costuras abiertas"}

- before:
    - "Quiero retapizar un mueble"
    - {"edit": {"mueble": "silla"}}
    - {"edit": {"piezas": 4}}
    - {"edit": {"estado": "tela gastada"}}
  text: "Y sí, ya que estamos"
  task: "retapizar"
  slots: {"relleno": true}

- before:
    - "Quiero retapizar un mueble"
    - {"edit": {"mueble": "silla"}}
    - {"edit": {"piezas": 4}}
    - {"edit": {"estado": "tela gastada"}}
  text: "No, el relleno está bien. Y no quiero pasarme de 180 mil pesos"
  task: "retapizar"
  slots: {"relleno": false, "tope": 180000}

- before:
    - "Quiero retapizar un mueble"
    - {"edit": {"mueble": "silla"}}
    - {"edit": {"piezas": 4}}
    - {"edit": {"estado": "tela gastada"}}
    - {"edit": {"relleno": false}}
  text: "Medio millón como mucho"
  task: "retapizar"
  slots: {"tope": 500000}

- before:
    - "Quiero retapizar un mueble"
    - {"edit": {"mueble": "silla"}}
    - {"edit": {"piezas": 4}}
    - {"edit": {"estado": "tela gastada"}}
    - {"edit": {"relleno": false}}
    - {"edit": {"tope": 200000}}
  text: "anota: flor.dangelo@example.org"
  task: "retapizar"
  slots: {"correo": "flor.dangelo@example.org"}

- before:
    - "Quiero coordinar una visita a domicilio"
  text: "El lunes de la semana que viene"
  task: "visita"
  slots: {"dia": "2027-03-15"}

- before:
    - "Quiero coordinar una visita a domicilio"
  text: "el 23/3 a las 14.30"
  task: "visita"
  slots: {"dia": "2027-03-23", "hora": "14:30"}

- before:
    - "Quiero coordinar una visita a domicilio"
    - {"edit": {"dia": "2027-03-11"}}
  text: "A eso de las tres y veinte"
  task: "visita"
  slots: {"hora": "15:20"}

- before:
    - "Quiero coordinar una visita a domicilio"
    - {"edit": {"dia": "2027-03-11"}}
  text: "Me vendría bien a las diez menos diez"
  task: "visita"
  slots: {"hora": "09:50"}

- before:
    - "Quiero coordinar una visita a domicilio"
    - {"edit": {"dia": "2027-03-11"}}
    - {"edit": {"hora": "15:00"}}
  text: "Vivo en 9 de Julio 1175, piso 4 depto C"
  task: "visita"
  slots: {"direccion": "9 de Julio 1175, piso 4 depto C"}

- before:
    - "Quiero coordinar una visita a domicilio"
    - {"edit": {"dia": "2027-03-11"}}
    - {"edit": {"hora": "15:00"}}
    - {"edit": {"direccion": "Urquiza 2230"}}
  text: "pregunten por juan cruz ferreyra"
  task: "visita"
  slots: {"nombre": "juan cruz ferreyra"}

- before:
    - "Quiero coordinar una visita a domicilio"
    - {"edit": {"dia": "2027-03-11"}}
    - {"edit": {"hora": "15:00"}}
    - {"edit": {"direccion": "Urquiza 2230"}}
    - {"edit": {"nombre": "Martín Rossi"}}
  text: "Te dejo el fijo: (0341) 482-7765"
  task: "visita"
  slots: {"telefono": "+543414827765"}

- before:
    - "Quiero comprar tela"
  text: "Símil cuero, cinco metros"
  task: "tela"
  slots: {"material": "cuerina", "metros": 5}

- before:
    - "Quiero comprar tela"
    - {"edit": {"material": "lino"}}
  text: "Con 80 centímetros me alcanza"
  task: "tela"
  slots: {"metros": 0.8}

- before:
    - "Quiero comprar tela"
    - {"edit": {"material": "lino"}}
    - {"edit": {"metros": 3}}
  text: "Paso hoy mismo a buscarla"
  task: "tela"
  slots: {"retiro": "2027-03-08"}

- before:
    - "Quiero comprar tela"
    - {"edit": {"material": "lino"}}
    - {"edit": {"metros": 3}}
    - {"edit": {"retiro": "2027-03-12"}}
  text: "Al mío, Agustina Paz"
  task: "tela"
  slots: {"nombre": "Agustina Paz"}

- before:
    - "Quiero retapizar un mueble"
    - {"edit": {"mueble": "silla"}}
    - {"edit": {"piezas": 4}}
    - {"edit": {"estado": "tela gastada"}}
  text: "Pará, conté mal, son seis"
  task: "retapizar"
  slots: {"piezas": 6}

- before:
    - "Quiero retapizar un mueble"
    - {"edit": {"mueble": "silla"}}
    - {"edit": {"piezas": 4}}
    - {"edit": {"estado": "tela gastada"}}
    - {"edit": {"relleno": false}}
    - {"edit": {"tope": 200000}}
    - {"edit": {"correo": "caro@example.com"}}
  text: "El mail va con k: karo@example.com"
  task: "retapizar"
  slots: {"correo": "karo@example.com"}

- before:
    - "Quiero retapizar un mueble"
    - {"edit": {"mueble": "silla"}}
    - {"edit": {"piezas": 4}}
    - {"edit": {"estado": "tela gastada"}}
    - {"edit": {"relleno": false}}
    - {"edit": {"tope": 200000}}
  text: "en realidad puedo estirarme hasta 260.000"
  task: "retapizar"
  slots: {"tope": 260000}

- before:
    - "Quiero coordinar una visita a domicilio"
    - {"edit": {"dia": "2027-03-11"}}
    - {"edit": {"hora": "15:00"}}
  text: "Disculpá, el jueves trabajo. ¿Puede ser el viernes a la misma hora?"
  task: "visita"
  slots: {"dia": "2027-03-12"}

- before:
    - "Quiero coordinar una visita a domicilio"
    - {"edit": {"dia": "2027-03-11"}}
    - {"edit": {"hora": "15:00"}}
    - {"edit": {"direccion": "Urquiza 2230"}}
    - {"edit": {"nombre": "Martín Rossi"}}
    - {"edit": {"telefono": "+543414551234"}}
  text: "Mejor vengan una hora antes"
  task: "visita"
  slots: {"hora": "14:00"}

- before:
    - "Quiero coordinar una visita a domicilio"
    - {"edit": {"dia": "2027-03-11"}}
    - {"edit": {"hora": "15:00"}}
    - {"edit": {"direccion": "Urquiza 2230"}}
    - {"edit": {"nombre": "Martín Rossi"}}
  text: "Te pasé mal la dirección, es Urquiza 2320"
  task: "visita"
  slots: {"direccion": "Urquiza 2320"}

- before:
    - "Quiero comprar tela"
    - {"edit": {"material": "lino"}}
    - {"edit": {"metros": 3}}
  text: "cambiame el lino por pana"
  task: "tela"
  slots: {"material": "pana"}

- before:
    - "Quiero comprar tela"
    - {"edit": {"material": "lino"}}
    - {"edit": {"metros": 3}}
    - {"edit": {"retiro": "2027-03-12"}}
    - {"edit": {"nombre": "Silvia Acosta"}}
  text: "Que sean 4,20 metros, por las dudas"
  task: "tela"
  slots: {"metros": 4.2}

- before:
    - "Quiero coordinar una visita a domicilio"
    - {"edit": {"dia": "2027-03-11"}}
    - {"edit": {"hora": "15:00"}}
    - {"edit": {"direccion": "Urquiza 2230"}}
    - {"edit": {"nombre": "Martín Rossi"}}
    - {"edit": {"telefono": "+543414551234"}}
  text: "Dale, buenísimo, los espero"
  task: "visita"
  then: "confirmed"

- before:
    - "Quiero comprar tela"
    - {"edit": {"material": "lino"}}
    - {"edit": {"metros": 3}}
    - {"edit": {"retiro": "2027-03-12"}}
    - {"edit": {"nombre": "Silvia Acosta"}}
  text: "sisi de una"
  task: "tela"
  then: "confirmed"

- before:
    - "Quiero comprar tela"
    - {"edit": {"material": "lino"}}
    - {"edit": {"metros": 3}}
    - {"edit": {"retiro": "2027-03-12"}}
    - {"edit": {"nombre": "Silvia Acosta"}}
  text: "Está bien, pero la retiro el sábado"
  task: "tela"
  slots: {"retiro": "2027-03-13"}

- before:
    - "Quiero retapizar un mueble"
    - {"edit": {"mueble": "silla"}}
    - {"edit": {"piezas": 4}}
    - {"edit": {"estado": "tela gastada"}}
    - {"edit": {"relleno": false}}
  text: "Dejá, no importa, no lo voy a hacer"
  task: null

- before:
    - "Quiero retapizar un mueble"
    - {"edit": {"mueble": "silla"}}
    - {"edit": {"piezas": 4}}
    - {"edit": {"estado": "tela gastada"}}
    - {"edit": {"relleno": false}}
    - {"edit": {"tope": 200000}}
    - {"edit": {"correo": "caro@example.com"}}
  text: "¿Se puede pagar en 3 cuotas?"
  task: "retapizar"

- before:
    - "Quiero coordinar una visita a domicilio"
    - {"edit": {"dia": "2027-03-11"}}
  text: "bancame un toque que me fijo en la agenda"
  task: "visita"

- before:
    - "Quiero retapizar un mueble"
    - {"edit": {"mueble": "silla"}}
    - {"edit": {"piezas": 4}}
    - {"edit": {"estado": "tela gastada"}}
    - {"edit": {"relleno": false}}
    - {"edit": {"tope": 200000}}
    - {"edit": {"correo": "caro@example.com"}}
  text: "Está todo bien, mandalo nomás"
  task: "retapizar"
  then: "confirmed"
