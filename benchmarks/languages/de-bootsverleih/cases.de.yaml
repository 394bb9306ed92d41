# Model-written and model-labelled.
# Run with --now 2027-03-08T10:00 (a Monday).

# Openings
- text: "Hallo! Wir würden am Sonntag gern zu viert ein Tretboot leihen."
  task: "mieten"
  slots: {"boot": "tretboot", "tag": "2027-03-14", "personen": 4}
- text: "e-boot morgen 15 uhr fuer 2 std"
  task: "mieten"
  slots: {"boot": "elektroboot", "tag": "2027-03-09", "uhrzeit": "15:00", "dauer": 120}
- text: "Tach, kann man bei euch Boote ausleihen?"
  task: "mieten"
  slots: {}
- text: "Grüezi, wir sind im Mai in den Ferien bei Ihnen und möchten am 14. Mai ein Pedalo reservieren, 2 Personen mit Hund."
  task: "mieten"
  slots: {"boot": "tretboot", "tag": "2027-05-14", "personen": 2, "hund": true}
- text: "Ich würd gern heute Nachmittag um drei eine Stunde rudern"
  task: "mieten"
  slots: {"boot": "ruderboot", "tag": "2027-03-08", "uhrzeit": "15:00", "dauer": 60}
- text: "habt ihr noch n kajak frei"
  task: "mieten"
  slots: {"boot": "kanu"}
- text: "Ich suche ab dem 1. November einen Hallenplatz für mein Boot, Länge 6,5 m."
  task: "winterlager"
  slots: {"platz": "halle", "tag": "2027-11-01", "laenge": 6.5}
- text: "Wo kann mein Boot bei Ihnen überwintern?"
  task: "winterlager"
  slots: {}
- text: "winterlager draussen gesucht, rueckruf unter 0151 55501937"
  task: "winterlager"
  slots: {"platz": "freilager", "telefon": "+4915155501937"}
- text: "Einen Gutschein über 75 € für Henrike Albers, bitte"
  task: "gutschein"
  slots: {"wert": 75, "empfaenger": "Henrike Albers"}
- text: "gibts bei euch auch gutscheine"
  task: "gutschein"
  slots: {}
- text: "Ich hätte gern einen Geschenkgutschein im Wert von hundert Euro. Rechnung an m.dahl@example.de"
  task: "gutschein"
  slots: {"wert": 100, "email": "m.dahl@example.de"}
- text: "Wo krieg ich hier ne Tageskarte zum Angeln?"
  task: null
- text: "Haben Sie über Ostern noch ein Doppelzimmer mit Frühstück?"
  task: null
- text: "wie hat hansa gestern gespielt"
  task: null

# Answers
- before:
    - "Ich möchte ein Boot mieten"
  text: "Den Kanadier, bitte"
  task: "mieten"
  slots: {"boot": "kanu"}
- before:
    - "Ich möchte ein Boot mieten"
  text: "Bloß kein Tretboot, lieber das Elektroboot"
  task: "mieten"
  slots: {"boot": "elektroboot"}
- before:
    - "Ich möchte ein Boot mieten"
    - {"edit": {"boot": "kanu"}}
  text: "Sonnabend"
  task: "mieten"
  slots: {"tag": "2027-03-13"}
- before:
    - "Ich möchte ein Boot mieten"
    - {"edit": {"boot": "kanu"}}
  text: "am 3.4. so gegen 11"
  task: "mieten"
  slots: {"tag": "2027-04-03", "uhrzeit": "11:00"}
- before:
    - "Ich möchte ein Boot mieten"
    - {"edit": {"boot": "kanu"}}
    - {"edit": {"tag": "2027-03-20"}}
  text: "Um Viertel nach zwei"
  task: "mieten"
  slots: {"uhrzeit": "14:15"}
- before:
    - "Ich möchte ein Boot mieten"
    - {"edit": {"boot": "kanu"}}
    - {"edit": {"tag": "2027-03-20"}}
  text: "10.30 Uhr, für drei Stunden"
  task: "mieten"
  slots: {"uhrzeit": "10:30", "dauer": 180}
- before:
    - "Ich möchte ein Boot mieten"
    - {"edit": {"boot": "kanu"}}
    - {"edit": {"tag": "2027-03-20"}}
    - {"edit": {"uhrzeit": "14:00"}}
  text: "anderthalb Stunden"
  task: "mieten"
  slots: {"dauer": 90}
- before:
    - "Ich möchte ein Boot mieten"
    - {"edit": {"boot": "kanu"}}
    - {"edit": {"tag": "2027-03-20"}}
    - {"edit": {"uhrzeit": "14:00"}}
  text: "ne dreiviertelstunde reicht"
  task: "mieten"
  slots: {"dauer": 45}
- before:
    - "Ich möchte ein Boot mieten"
    - {"edit": {"boot": "kanu"}}
    - {"edit": {"tag": "2027-03-20"}}
    - {"edit": {"uhrzeit": "14:00"}}
    - {"edit": {"dauer": 120}}
  text: "Wir sind zu fünft"
  task: "mieten"
  slots: {"personen": 5}
- before:
    - "Ich möchte ein Boot mieten"
    - {"edit": {"boot": "kanu"}}
    - {"edit": {"tag": "2027-03-20"}}
    - {"edit": {"uhrzeit": "14:00"}}
    - {"edit": {"dauer": 120}}
  text: "Zwei Erwachsene und zwei Kinder"
  task: "mieten"
  slots: {"personen": 4}
- before:
    - "Ich möchte ein Boot mieten"
    - {"edit": {"boot": "kanu"}}
    - {"edit": {"tag": "2027-03-20"}}
    - {"edit": {"uhrzeit": "14:00"}}
    - {"edit": {"dauer": 120}}
    - {"edit": {"personen": 3}}
  text: "Ja, unser Dackel kommt mit"
  task: "mieten"
  slots: {"hund": true}
- before:
    - "Ich möchte ein Boot mieten"
    - {"edit": {"boot": "kanu"}}
    - {"edit": {"tag": "2027-03-20"}}
    - {"edit": {"uhrzeit": "14:00"}}
    - {"edit": {"dauer": 120}}
    - {"edit": {"personen": 3}}
    - {"edit": {"hund": false}}
  text: "mein name ist emre aydin"
  task: "mieten"
  slots: {"name": "emre aydin"}
- before:
    - "Ich möchte mein Boot einlagern"
  text: "Jollenkreuzer aus Mahagoni"
  task: "winterlager"
  slots: {"beschreibung": "Jollenkreuzer aus Mahagoni"}
- before:
    - "Ich möchte mein Boot einlagern"
    - {"edit": {"beschreibung": "Kajütkreuzer"}}
  text: "Knapp 8,20 m"
  task: "winterlager"
  slots: {"laenge": 8.2}
- before:
    - "Ich möchte mein Boot einlagern"
    - {"edit": {"beschreibung": "Kajütkreuzer"}}
    - {"edit": {"laenge": 7}}
  text: "Im Freien genügt, ab 30. Oktober"
  task: "winterlager"
  slots: {"platz": "freilager", "tag": "2027-10-30"}
- before:
    - "Ich möchte mein Boot einlagern"
    - {"edit": {"beschreibung": "Kajütkreuzer"}}
    - {"edit": {"laenge": 7}}
    - {"edit": {"platz": "halle"}}
    - {"edit": {"tag": "2027-10-15"}}
  text: "+49 176 5550 4418"
  task: "winterlager"
  slots: {"telefon": "+4917655504418"}
- before:
    - "Ich möchte einen Gutschein kaufen"
  text: "49,90"
  task: "gutschein"
  slots: {"wert": 49.9}
- before:
    - "Ich möchte einen Gutschein kaufen"
    - {"edit": {"wert": 60}}
  text: "Der ist für Gisela von Bülow"
  task: "gutschein"
  slots: {"empfaenger": "Gisela von Bülow"}
- before:
    - "Ich möchte einen Gutschein kaufen"
    - {"edit": {"wert": 60}}
    - {"edit": {"empfaenger": "Paul Krüger"}}
  text: "Bitte an Karl-Marx-Allee 112, 10243 Berlin schicken"
  task: "gutschein"
  slots: {"adresse": "Karl-Marx-Allee 112, 10243 Berlin"}
- before:
    - "Ich möchte einen Gutschein kaufen"
    - {"edit": {"wert": 60}}
    - {"edit": {"empfaenger": "Paul Krüger"}}
    - {"edit": {"adresse": "Ringstraße 9, Röbel"}}
  text: "an jule_92@example.com danke"
  task: "gutschein"
  slots: {"email": "jule_92@example.com"}

# Corrections
- before:
    - "Ich möchte ein Boot mieten"
    - {"edit": {"boot": "kanu"}}
    - {"edit": {"tag": "2027-03-20"}}
    - {"edit": {"uhrzeit": "14:00"}}
    - {"edit": {"dauer": 120}}
    - {"edit": {"personen": 3}}
  text: "Ach nein, wir sind doch nur zu zweit"
  task: "mieten"
  slots: {"personen": 2}
- before:
    - "Ich möchte ein Boot mieten"
    - {"edit": {"boot": "kanu"}}
    - {"edit": {"tag": "2027-03-20"}}
    - {"edit": {"uhrzeit": "14:00"}}
    - {"edit": {"dauer": 120}}
    - {"edit": {"personen": 3}}
    - {"edit": {"hund": false}}
    - {"edit": {"name": "Nina Schulz"}}
  text: "Geht es auch eine halbe Stunde früher?"
  task: "mieten"
  slots: {"uhrzeit": "13:30"}
- before:
    - "Ich möchte ein Boot mieten"
    - {"edit": {"boot": "kanu"}}
    - {"edit": {"tag": "2027-03-20"}}
  text: "sorry meinte den 21. nicht den 20."
  task: "mieten"
  slots: {"tag": "2027-03-21"}
- before:
    - "Ich möchte ein Boot mieten"
    - {"edit": {"boot": "kanu"}}
    - {"edit": {"tag": "2027-03-20"}}
    - {"edit": {"uhrzeit": "14:00"}}
    - {"edit": {"dauer": 120}}
    - {"edit": {"personen": 3}}
    - {"edit": {"hund": false}}
    - {"edit": {"name": "Nina Schulz"}}
  text: "Der Hund kommt jetzt doch mit"
  task: "mieten"
  slots: {"hund": true}
- before:
    - "Ich möchte ein Boot mieten"
    - {"edit": {"boot": "kanu"}}
    - {"edit": {"tag": "2027-03-20"}}
    - {"edit": {"uhrzeit": "14:00"}}
    - {"edit": {"dauer": 120}}
    - {"edit": {"personen": 3}}
    - {"edit": {"hund": false}}
  text: "Können wir statt des Kanus ein Ruderboot nehmen?"
  task: "mieten"
  slots: {"boot": "ruderboot"}
- before:
    - "Ich möchte mein Boot einlagern"
    - {"edit": {"beschreibung": "Kajütkreuzer"}}
    - {"edit": {"laenge": 7}}
    - {"edit": {"platz": "halle"}}
  text: "Hab in den Papieren nachgesehen, es sind 7,6 Meter"
  task: "winterlager"
  slots: {"laenge": 7.6}
- before:
    - "Ich möchte einen Gutschein kaufen"
    - {"edit": {"wert": 60}}
    - {"edit": {"empfaenger": "Paul Krüger"}}
  text: "mach mal 80 euro draus"
  task: "gutschein"
  slots: {"wert": 80}
- before:
    - "Ich möchte einen Gutschein kaufen"
    - {"edit": {"wert": 60}}
    - {"edit": {"empfaenger": "Paul Krüger"}}
    - {"edit": {"adresse": "Ringstraße 9, Röbel"}}
    - {"edit": {"email": "krueger@example.de"}}
  text: "Die Adresse stimmt nicht, es ist Ringstraße 19, Röbel"
  task: "gutschein"
  slots: {"adresse": "Ringstraße 19, Röbel"}

# At the card, and others
- before:
    - "Ich möchte ein Boot mieten"
    - {"edit": {"boot": "kanu"}}
    - {"edit": {"tag": "2027-03-20"}}
    - {"edit": {"uhrzeit": "14:00"}}
    - {"edit": {"dauer": 120}}
    - {"edit": {"personen": 3}}
    - {"edit": {"hund": false}}
    - {"edit": {"name": "Nina Schulz"}}
  text: "Perfekt, bitte so buchen 👍"
  task: "mieten"
  then: "confirmed"
- before:
    - "Ich möchte einen Gutschein kaufen"
    - {"edit": {"wert": 60}}
    - {"edit": {"empfaenger": "Paul Krüger"}}
    - {"edit": {"adresse": "Ringstraße 9, Röbel"}}
    - {"edit": {"email": "krueger@example.de"}}
  text: "jap kann so raus"
  task: "gutschein"
  then: "confirmed"
- before:
    - "Ich möchte ein Boot mieten"
    - {"edit": {"boot": "kanu"}}
    - {"edit": {"tag": "2027-03-20"}}
    - {"edit": {"uhrzeit": "14:00"}}
    - {"edit": {"dauer": 120}}
    - {"edit": {"personen": 3}}
    - {"edit": {"hund": false}}
    - {"edit": {"name": "Nina Schulz"}}
  text: "Ja gut, nur bitte um 16 Uhr"
  task: "mieten"
  slots: {"uhrzeit": "16:00"}
- before:
    - "Ich möchte ein Boot mieten"
    - {"edit": {"boot": "kanu"}}
    - {"edit": {"tag": "2027-03-20"}}
    - {"edit": {"uhrzeit": "14:00"}}
  text: "hat sich erledigt, wir fahren doch nicht"
  task: null
- before:
    - "Ich möchte mein Boot einlagern"
    - {"edit": {"beschreibung": "Kajütkreuzer"}}
    - {"edit": {"laenge": 7}}
    - {"edit": {"platz": "halle"}}
    - {"edit": {"tag": "2027-10-15"}}
    - {"edit": {"telefon": "+491725550144"}}
  text: "Nein danke, bitte die ganze Anfrage abbrechen."
  task: null
- before:
    - "Ich möchte ein Boot mieten"
    - {"edit": {"boot": "kanu"}}
    - {"edit": {"tag": "2027-03-20"}}
    - {"edit": {"uhrzeit": "14:00"}}
    - {"edit": {"dauer": 120}}
    - {"edit": {"personen": 3}}
    - {"edit": {"hund": false}}
    - {"edit": {"name": "Nina Schulz"}}
  text: "Sind Schwimmwesten im Preis enthalten?"
  task: "mieten"
- before:
    - "Ich möchte einen Gutschein kaufen"
    - {"edit": {"wert": 60}}
  text: "Wie lange ist der eigentlich gültig?"
  task: "gutschein"
