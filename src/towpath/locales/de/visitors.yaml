# Model-written. The keys are those of ../en/visitors.yaml.
say:
  request: ["{task}, bitte", "Ich möchte Folgendes: {task}", "Können Sie mir hierbei helfen: {task}?"]
  question: ["Was können Sie mir zum Thema {topic} sagen?", "Ich möchte etwas zum Thema {topic} wissen", "Was weißt du zum Thema {topic}?"]
  section: ["{title}: {heading}"]
  value: ["{value}", "{value}", "{value}, bitte"]
  text: ["{value}"]
  named: ["{slot}: {value}"]
  joined: ["{first}. {second}"]
  correction: ["Entschuldigung, ich meinte {slot}: {value}", "Bitte {slot} auf {value} ändern", "Nein, Moment, {slot}: {value}"]
  agree: ["Ja", "Ja, das stimmt", "Passt so"]
  cancel: ["Bitte abbrechen", "Abbrechen"]
  event: ["{topic}, {when}"]
  no_event: ["Mir fällt nichts mehr ein", "Überspringen"]
  digression:
    - Wie ist das Wetter heute?
    - Wer hat gestern das Spiel gewonnen?
    - Kennst du einen guten Film?
    - Wie hoch ist das Matterhorn?
    - Moment, es klingelt an der Tür
    - Sind Sie ein Roboter?

formats: {date: "d. MMMM y", time: "H:mm 'Uhr'", datetime: "d. MMMM y 'um' H:mm 'Uhr'", month: "MMMM y"}

texts:
  - {match: '(?i)name\b|\bwer\b|ansprech', values: [Anna Huber, Jonas Becker, Elif Yildiz, Reto Meier]}
  - {match: '(?i)city|town|place|origin|destination|location|stadt|\b(?:wohn|stand|start|ziel|abfahrts)?ort\b|ziel\b|\bwo\b', values: [Leipzig, Graz, Basel, Hamburg]}
  - {match: '(?i)address|street|adresse|anschrift|stra(?:ß|ss)e', values: [Mühlenstraße 12, Bahnhofstraße 40, Lindengasse 7]}
  - {match: '(?i)number|\bid\b|code|reference|order|account|nummer|referenz|bestellung|konto', values: [A48213, B70592, K31864]}
  - {match: '', values: [Wie beim letzten Mal, Es hat auf der linken Seite angefangen, Das große blaue Modell]}
email: [anna@example.com, jonas.becker@example.org, elif.y@example.net]
phone: ["+493023125123", "+496990009456", "+494066969789"]
url: ["https://example.com/shop", "https://example.org/kontakt"]
