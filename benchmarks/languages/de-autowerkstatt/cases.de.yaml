# Model-written and model-labelled.
# Run with --now 2027-03-08T10:00 (a Monday).

# Openings
- text: "Hallo, bei meinem Golf ist der TÜV fällig. Haben Sie am Freitag was frei?"
  task: "termin"
  slots: {"leistung": "hu", "tag": "2027-03-12"}
- text: "sommerreifen drauf machen am 12.4. um 16:30"
  task: "termin"
  slots: {"leistung": "reifen", "tag": "2027-04-12", "uhrzeit": "16:30"}
- text: "Guten Morgen, ich wollte fragen, ob ich einen Termin bei Ihnen bekommen kann."
  task: "termin"
  slots: {}
- text: "Mein Wagen hat jetzt 90.000 km runter und müsste zum Kundendienst. Einen Leihwagen bräuchte ich auch."
  task: "termin"
  slots: {"leistung": "inspektion", "kilometerstand": 90000, "ersatzwagen": true}
- text: "oelwechsel morgen moeglich?"
  task: "termin"
  slots: {"leistung": "oel", "tag": "2027-03-09"}
- text: "Guten Tag, mein Name ist Dorota Kowalski, ich möchte mein Auto für den 24. März zur Durchsicht anmelden."
  task: "termin"
  slots: {"name": "Dorota Kowalski", "tag": "2027-03-24", "leistung": "inspektion"}
- text: "Hilfe, ich brauch dringend einen Abschleppwagen!!"
  task: "panne"
  slots: {}
- text: "Bin in der Frankfurter Straße 85 liegengeblieben, der Keilriemen ist gerissen"
  task: "panne"
  slots: {"standort": "Frankfurter Straße 85", "problem": "der Keilriemen ist gerissen"}
- text: "hab ne autopanne bitte anrufen 0157 55502290"
  task: "panne"
  slots: {"telefon": "+4915755502290"}
- text: "Ich bräuchte ab Donnerstag für drei Tage einen Kofferanhänger."
  task: "anhaenger"
  slots: {"art": "koffer", "abholtag": "2027-03-11", "tage": 3}
- text: "kann man bei euch nen haenger leihen"
  task: "anhaenger"
  slots: {}
- text: "Kippanhänger für 1,5 Tonnen Schotter gesucht"
  task: "anhaenger"
  slots: {"art": "kipper", "ladung": 1500}
- text: "Bieten Sie auch Fahrstunden an?"
  task: null
- text: "Ich möchte mich als Azubi bewerben"
  task: null
- text: "kennt ihr ne gute pizzeria in der naehe"
  task: null

# Answers
- before:
    - "Ich brauche einen Werkstatttermin"
  text: "Nur das Öl wechseln"
  task: "termin"
  slots: {"leistung": "oel"}
- before:
    - "Ich brauche einen Werkstatttermin"
  text: "HU, wenn's geht noch diesen Mittwoch"
  task: "termin"
  slots: {"leistung": "hu", "tag": "2027-03-10"}
- before:
    - "Ich brauche einen Werkstatttermin"
    - {"edit": {"leistung": "inspektion"}}
  text: "Heute in zwei Wochen"
  task: "termin"
  slots: {"tag": "2027-03-22"}
- before:
    - "Ich brauche einen Werkstatttermin"
    - {"edit": {"leistung": "inspektion"}}
  text: "Do., 18.03., 7:45 Uhr"
  task: "termin"
  slots: {"tag": "2027-03-18", "uhrzeit": "07:45"}
- before:
    - "Ich brauche einen Werkstatttermin"
    - {"edit": {"leistung": "inspektion"}}
    - {"edit": {"tag": "2027-03-16"}}
  text: "Ich könnte nach der Arbeit um halb fünf da sein"
  task: "termin"
  slots: {"uhrzeit": "16:30"}
- before:
    - "Ich brauche einen Werkstatttermin"
    - {"edit": {"leistung": "inspektion"}}
    - {"edit": {"tag": "2027-03-16"}}
  text: "zehn vor neun"
  task: "termin"
  slots: {"uhrzeit": "08:50"}
- before:
    - "Ich brauche einen Werkstatttermin"
    - {"edit": {"leistung": "inspektion"}}
    - {"edit": {"tag": "2027-03-16"}}
    - {"edit": {"uhrzeit": "08:00"}}
  text: "ca. 128.500"
  task: "termin"
  slots: {"kilometerstand": 128500}
- before:
    - "Ich brauche einen Werkstatttermin"
    - {"edit": {"leistung": "inspektion"}}
    - {"edit": {"tag": "2027-03-16"}}
    - {"edit": {"uhrzeit": "08:00"}}
  text: "Gut achtzigtausend. Ersatzwagen brauche ich übrigens keinen."
  task: "termin"
  slots: {"kilometerstand": 80000, "ersatzwagen": false}
- before:
    - "Ich brauche einen Werkstatttermin"
    - {"edit": {"leistung": "inspektion"}}
    - {"edit": {"tag": "2027-03-16"}}
    - {"edit": {"uhrzeit": "08:00"}}
    - {"edit": {"kilometerstand": 64000}}
  text: "nö ich nehm den bus"
  task: "termin"
  slots: {"ersatzwagen": false}
- before:
    - "Ich brauche einen Werkstatttermin"
    - {"edit": {"leistung": "inspektion"}}
    - {"edit": {"tag": "2027-03-16"}}
    - {"edit": {"uhrzeit": "08:00"}}
    - {"edit": {"kilometerstand": 64000}}
    - {"edit": {"ersatzwagen": true}}
  text: "Nguyen Thi Lan"
  task: "termin"
  slots: {"name": "Nguyen Thi Lan"}
- before:
    - "Ich habe eine Panne"
  text: "springt nicht mehr an und es klackert nur"
  task: "panne"
  slots: {"problem": "springt nicht mehr an und es klackert nur"}
- before:
    - "Ich habe eine Panne"
    - {"edit": {"problem": "Motor geht aus"}}
  text: "Das Auto steht in der Wilhelmshöher Allee 253"
  task: "panne"
  slots: {"standort": "Wilhelmshöher Allee 253"}
- before:
    - "Ich habe eine Panne"
    - {"edit": {"problem": "Motor geht aus"}}
    - {"edit": {"standort": "Hafenstraße 6, Kassel"}}
  text: "Höchstens fünfhundert Euro"
  task: "panne"
  slots: {"limit": 500}
- before:
    - "Ich habe eine Panne"
    - {"edit": {"problem": "Motor geht aus"}}
    - {"edit": {"standort": "Hafenstraße 6, Kassel"}}
  text: "bis 250€, sonst anrufen unter 0561 555083"
  task: "panne"
  slots: {"limit": 250, "telefon": "+49561555083"}
- before:
    - "Ich habe eine Panne"
    - {"edit": {"problem": "Motor geht aus"}}
    - {"edit": {"standort": "Hafenstraße 6, Kassel"}}
    - {"edit": {"limit": 300}}
  text: "Meine Handynummer ist die 0170-5550392"
  task: "panne"
  slots: {"telefon": "+491705550392"}
- before:
    - "Ich möchte einen Anhänger mieten"
  text: "Einen geschlossenen, wenn möglich"
  task: "anhaenger"
  slots: {"art": "koffer"}
- before:
    - "Ich möchte einen Anhänger mieten"
    - {"edit": {"art": "plane"}}
  text: "Am zweiten April"
  task: "anhaenger"
  slots: {"abholtag": "2027-04-02"}
- before:
    - "Ich möchte einen Anhänger mieten"
    - {"edit": {"art": "plane"}}
    - {"edit": {"abholtag": "2027-03-19"}}
  text: "Nur für einen"
  task: "anhaenger"
  slots: {"tage": 1}
- before:
    - "Ich möchte einen Anhänger mieten"
    - {"edit": {"art": "plane"}}
    - {"edit": {"abholtag": "2027-03-19"}}
    - {"edit": {"tage": 2}}
  text: "Etwa eine halbe Tonne"
  task: "anhaenger"
  slots: {"ladung": 500}
- before:
    - "Ich möchte einen Anhänger mieten"
    - {"edit": {"art": "plane"}}
    - {"edit": {"abholtag": "2027-03-19"}}
    - {"edit": {"tage": 2}}
    - {"edit": {"ladung": 400}}
  text: "r.schaefer(at)example.de"
  task: "anhaenger"
  slots: {"email": "r.schaefer@example.de"}

# Corrections
- before:
    - "Ich brauche einen Werkstatttermin"
    - {"edit": {"leistung": "inspektion"}}
    - {"edit": {"tag": "2027-03-16"}}
    - {"edit": {"uhrzeit": "08:00"}}
  text: "Halt, lieber um 10 statt um 8"
  task: "termin"
  slots: {"uhrzeit": "10:00"}
- before:
    - "Ich brauche einen Werkstatttermin"
    - {"edit": {"leistung": "inspektion"}}
    - {"edit": {"tag": "2027-03-16"}}
    - {"edit": {"uhrzeit": "08:00"}}
    - {"edit": {"kilometerstand": 64000}}
    - {"edit": {"ersatzwagen": true}}
    - {"edit": {"name": "Tobias Becker"}}
  text: "Bitte um eine Woche nach hinten verschieben"
  task: "termin"
  slots: {"tag": "2027-03-23"}
- before:
    - "Ich brauche einen Werkstatttermin"
    - {"edit": {"leistung": "inspektion"}}
    - {"edit": {"tag": "2027-03-16"}}
    - {"edit": {"uhrzeit": "08:00"}}
    - {"edit": {"kilometerstand": 64000}}
    - {"edit": {"ersatzwagen": true}}
  text: "zahlendreher, es sind 46000 km"
  task: "termin"
  slots: {"kilometerstand": 46000}
- before:
    - "Ich brauche einen Werkstatttermin"
    - {"edit": {"leistung": "inspektion"}}
    - {"edit": {"tag": "2027-03-16"}}
    - {"edit": {"uhrzeit": "08:00"}}
    - {"edit": {"kilometerstand": 64000}}
    - {"edit": {"ersatzwagen": true}}
    - {"edit": {"name": "Tobias Becker"}}
  text: "Den Ersatzwagen brauche ich doch nicht, meine Frau holt mich ab."
  task: "termin"
  slots: {"ersatzwagen": false}
- before:
    - "Ich habe eine Panne"
    - {"edit": {"problem": "Motor geht aus"}}
    - {"edit": {"standort": "Hafenstraße 6, Kassel"}}
    - {"edit": {"limit": 300}}
    - {"edit": {"telefon": "+491735550166"}}
  text: "Falsche Nummer, nehmen Sie die 0173 5550177"
  task: "panne"
  slots: {"telefon": "+491735550177"}
- before:
    - "Ich habe eine Panne"
    - {"edit": {"problem": "Motor geht aus"}}
    - {"edit": {"standort": "Hafenstraße 6, Kassel"}}
    - {"edit": {"limit": 300}}
  text: "Setzen Sie die Grenze lieber auf 450 Euro"
  task: "panne"
  slots: {"limit": 450}
- before:
    - "Ich möchte einen Anhänger mieten"
    - {"edit": {"art": "plane"}}
    - {"edit": {"abholtag": "2027-03-19"}}
    - {"edit": {"tage": 2}}
  text: "aeh doch 4 tage"
  task: "anhaenger"
  slots: {"tage": 4}
- before:
    - "Ich möchte einen Anhänger mieten"
    - {"edit": {"art": "plane"}}
    - {"edit": {"abholtag": "2027-03-19"}}
    - {"edit": {"tage": 2}}
    - {"edit": {"ladung": 400}}
    - {"edit": {"email": "becker@example.de"}}
  text: "Nicht den mit Plane, ich nehme den Kipper"
  task: "anhaenger"
  slots: {"art": "kipper"}

# At the card, and others
- before:
    - "Ich brauche einen Werkstatttermin"
    - {"edit": {"leistung": "inspektion"}}
    - {"edit": {"tag": "2027-03-16"}}
    - {"edit": {"uhrzeit": "08:00"}}
    - {"edit": {"kilometerstand": 64000}}
    - {"edit": {"ersatzwagen": true}}
    - {"edit": {"name": "Tobias Becker"}}
  text: "Einverstanden, tragen Sie das so ein."
  task: "termin"
  then: "confirmed"
- before:
    - "Ich habe eine Panne"
    - {"edit": {"problem": "Motor geht aus"}}
    - {"edit": {"standort": "Hafenstraße 6, Kassel"}}
    - {"edit": {"limit": 300}}
    - {"edit": {"telefon": "+491735550166"}}
  text: "ja genau bitte schnell"
  task: "panne"
  then: "confirmed"
- before:
    - "Ich möchte einen Anhänger mieten"
    - {"edit": {"art": "plane"}}
    - {"edit": {"abholtag": "2027-03-19"}}
    - {"edit": {"tage": 2}}
    - {"edit": {"ladung": 400}}
    - {"edit": {"email": "becker@example.de"}}
  text: "Alles richtig, bis auf das Gewicht: 650 Kilo"
  task: "anhaenger"
  slots: {"ladung": 650}
- before:
    - "Ich habe eine Panne"
    - {"edit": {"problem": "Motor geht aus"}}
  text: "Vergessen Sie's, er läuft wieder!"
  task: null
- before:
    - "Ich brauche einen Werkstatttermin"
    - {"edit": {"leistung": "inspektion"}}
    - {"edit": {"tag": "2027-03-16"}}
    - {"edit": {"uhrzeit": "08:00"}}
    - {"edit": {"kilometerstand": 64000}}
    - {"edit": {"ersatzwagen": true}}
    - {"edit": {"name": "Tobias Becker"}}
  text: "Wie lange dauert das denn ungefähr?"
  task: "termin"
- before:
    - "Ich möchte einen Anhänger mieten"
    - {"edit": {"art": "plane"}}
    - {"edit": {"abholtag": "2027-03-19"}}
  text: "da muss ich kurz meinen schwager fragen"
  task: "anhaenger"
- before:
    - "Ich brauche einen Werkstatttermin"
    - {"edit": {"leistung": "inspektion"}}
    - {"edit": {"tag": "2027-03-16"}}
    - {"edit": {"uhrzeit": "08:00"}}
    - {"edit": {"kilometerstand": 64000}}
  text: "Was würde der denn kosten?"
  task: "termin"
