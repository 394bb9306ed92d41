# Model-written and model-labelled.

# Openings
- text: "Grüß Gott, wir möchten am 8. Mai zu viert ab Füssen in die Luft."
  task: "fahrt"
  slots: {"tag": "2027-05-08", "personen": 4, "startplatz": "fuessen"}
- text: "servus gibts am sonntag no a ballonfahrt für 2 leit"
  task: "fahrt"
  slots: {"tag": "2027-03-14", "personen": 2}
- text: "Grüezi mitenand, wir sind sechs Personen und würden gerne am Samstag, 12. Juni am Bodensee starten. Hat es da noch Platz im Ballon?"
  task: "fahrt"
  slots: {"personen": 6, "tag": "2027-06-12", "startplatz": "lindau"}
- text: "Ich wollte schon immer mal Heißluftballon fliegen, wie kann ich mich anmelden?"
  task: "fahrt"
  slots: {}
- text: "Ballonfahrt 24.04.27, 3 Erwachsene, mit Sekt"
  task: "fahrt"
  slots: {"tag": "2027-04-24", "personen": 3, "sekt": true}
- text: "Meine Frau und ich möchten gern bei Ihnen mitfahren."
  task: "fahrt"
  slots: {"personen": 2}
- text: "Ich hätte gern einen Gutschein über 350 € für Sabine Lechner."
  task: "gutschein"
  slots: {"wert": 350, "beschenkte": "Sabine Lechner"}
- text: "gutschien 100 euro zum ausdrucken"
  task: "gutschein"
  slots: {"wert": 100, "versand": "pdf"}
- text: "Habt ihr auch Geschenkkarten?"
  task: "gutschein"
  slots: {}
- text: "Könnten Sie mich bitte morgen gegen 16:30 unter 0831 5550129 zurückrufen?"
  task: "rueckruf"
  slots: {"tag": "2027-03-09", "uhrzeit": "16:30", "telefon": "+498315550129"}
- text: "ruft mich mal bitte heute an"
  task: "rueckruf"
  slots: {"tag": "2027-03-08"}
- text: "Ich hätte gern einen Anruf von Ihnen, es geht um einen Heiratsantrag"
  task: "rueckruf"
  slots: {"anliegen": "einen Heiratsantrag"}
- text: "Können Sie mir ein Hotel in Oberstdorf empfehlen?"
  task: null
- text: "verkauft ihr heliumflaschen"
  task: null
- text: "Wie hat Augsburg gestern gespielt?"
  task: null

# Answers
- before: ["Ich möchte eine Ballonfahrt buchen"]
  text: "Am ersten Mai"
  task: "fahrt"
  slots: {"tag": "2027-05-01"}
- before: ["Ich möchte eine Ballonfahrt buchen"]
  text: "heute in drei wochen"
  task: "fahrt"
  slots: {"tag": "2027-03-29"}
- before: ["Ich möchte eine Ballonfahrt buchen"]
  text: "Der 10. April wäre schön, wir sind zu fünft"
  task: "fahrt"
  slots: {"tag": "2027-04-10", "personen": 5}
- before: ["Ich möchte eine Ballonfahrt buchen", {"edit": {"tag": "2027-04-17"}}]
  text: "Nur ich"
  task: "fahrt"
  slots: {"personen": 1}
- before: ["Ich möchte eine Ballonfahrt buchen", {"edit": {"tag": "2027-04-17"}}]
  text: "Zwei Erwachsene und zwei Kinder"
  task: "fahrt"
  slots: {"personen": 4}
- before: ["Ich möchte eine Ballonfahrt buchen", {"edit": {"tag": "2027-04-17"}}, {"edit": {"personen": 4}}]
  text: "Am liebsten da, wo man Neuschwanstein sieht"
  task: "fahrt"
  slots: {"startplatz": "fuessen"}
- before: ["Ich möchte eine Ballonfahrt buchen", {"edit": {"tag": "2027-04-17"}}, {"edit": {"personen": 4}}]
  text: "das dritte"
  task: "fahrt"
  slots: {"startplatz": "lindau"}
- before: ["Ich möchte eine Ballonfahrt buchen", {"edit": {"tag": "2027-04-17"}}, {"edit": {"personen": 4}}, {"edit": {"startplatz": "kempten"}}]
  text: "Zusammen etwa dreihundertzwanzig Kilo"
  task: "fahrt"
  slots: {"gewicht": 320}
- before: ["Ich möchte eine Ballonfahrt buchen", {"edit": {"tag": "2027-04-17"}}, {"edit": {"personen": 4}}, {"edit": {"startplatz": "kempten"}}]
  text: "287,5"
  task: "fahrt"
  slots: {"gewicht": 287.5}
- before: ["Ich möchte eine Ballonfahrt buchen", {"edit": {"tag": "2027-04-17"}}, {"edit": {"personen": 4}}, {"edit": {"startplatz": "kempten"}}, {"edit": {"gewicht": 300}}]
  text: "Ja freilich!"
  task: "fahrt"
  slots: {"sekt": true}
- before: ["Ich möchte eine Ballonfahrt buchen", {"edit": {"tag": "2027-04-17"}}, {"edit": {"personen": 4}}, {"edit": {"startplatz": "kempten"}}, {"edit": {"gewicht": 300}}]
  text: "Wir trinken keinen Alkohol, danke"
  task: "fahrt"
  slots: {"sekt": false}
- before: ["Ich möchte eine Ballonfahrt buchen", {"edit": {"tag": "2027-04-17"}}, {"edit": {"personen": 4}}, {"edit": {"startplatz": "kempten"}}, {"edit": {"gewicht": 300}}, {"edit": {"sekt": true}}]
  text: "ich heisse florian gschwendtner"
  task: "fahrt"
  slots: {"name": "florian gschwendtner"}
- before: ["Ich möchte eine Ballonfahrt buchen", {"edit": {"tag": "2027-04-17"}}, {"edit": {"personen": 4}}, {"edit": {"startplatz": "kempten"}}, {"edit": {"gewicht": 300}}, {"edit": {"sekt": true}}, {"edit": {"name": "Lena Maier"}}]
  text: "Ist eine österreichische Nummer: +43 664 5550123"
  task: "fahrt"
  slots: {"telefon": "+436645550123"}
- before: ["Ich möchte einen Gutschein bestellen"]
  text: "Sagen wir hundertfünfzig Euro"
  task: "gutschein"
  slots: {"wert": 150}
- before: ["Ich möchte einen Gutschein bestellen", {"edit": {"wert": 250}}]
  text: "Für Anna-Lena Groß"
  task: "gutschein"
  slots: {"beschenkte": "Anna-Lena Groß"}
- before: ["Ich möchte einen Gutschein bestellen", {"edit": {"wert": 250}}, {"edit": {"beschenkte": "Karl Wagner"}}]
  text: "Per Brief an Mühlbachstr. 22, 87527 Sonthofen"
  task: "gutschein"
  slots: {"versand": "post", "adresse": "Mühlbachstr. 22, 87527 Sonthofen"}
- before: ["Ich möchte einen Gutschein bestellen", {"edit": {"wert": 250}}, {"edit": {"beschenkte": "Karl Wagner"}}, {"edit": {"versand": "post"}}, {"edit": {"adresse": "Rosenweg 14"}}]
  text: "Bitte an resi_hofer@example.at"
  task: "gutschein"
  slots: {"email": "resi_hofer@example.at"}
- before: ["Ich bitte um einen Rückruf", {"edit": {"tag": "2027-03-10"}}]
  text: "dreiviertel fünf"
  task: "rueckruf"
  slots: {"uhrzeit": "16:45"}
- before: ["Ich bitte um einen Rückruf"]
  text: "Do. um 11.15 Uhr"
  task: "rueckruf"
  slots: {"tag": "2027-03-11", "uhrzeit": "11:15"}
- before: ["Ich bitte um einen Rückruf", {"edit": {"tag": "2027-03-10"}}, {"edit": {"uhrzeit": "15:00"}}, {"edit": {"telefon": "+491605550188"}}]
  text: "Es geht um Mitfahren im Rollstuhl"
  task: "rueckruf"
  slots: {"anliegen": "Mitfahren im Rollstuhl"}

# Corrections
- before: ["Ich möchte eine Ballonfahrt buchen", {"edit": {"tag": "2027-04-17"}}, {"edit": {"personen": 4}}]
  text: "Halt, wir sind doch nur zu dritt"
  task: "fahrt"
  slots: {"personen": 3}
- before: ["Ich möchte eine Ballonfahrt buchen", {"edit": {"tag": "2027-04-17"}}, {"edit": {"personen": 4}}, {"edit": {"startplatz": "kempten"}}, {"edit": {"gewicht": 300}}, {"edit": {"sekt": true}}, {"edit": {"name": "Lena Maier"}}, {"edit": {"telefon": "+491605550188"}}]
  text: "Bitte Lindau statt Kempten"
  task: "fahrt"
  slots: {"startplatz": "lindau"}
- before: ["Ich möchte eine Ballonfahrt buchen", {"edit": {"tag": "2027-04-17"}}, {"edit": {"personen": 4}}, {"edit": {"startplatz": "kempten"}}, {"edit": {"gewicht": 300}}]
  text: "können wir ne woche später fahren"
  task: "fahrt"
  slots: {"tag": "2027-04-24"}
- before: ["Ich möchte eine Ballonfahrt buchen", {"edit": {"tag": "2027-04-17"}}, {"edit": {"personen": 4}}, {"edit": {"startplatz": "kempten"}}, {"edit": {"gewicht": 300}}, {"edit": {"sekt": true}}, {"edit": {"name": "Lena Maier"}}, {"edit": {"telefon": "+491605550188"}}]
  text: "Den Sekt lassen wir doch weg."
  task: "fahrt"
  slots: {"sekt": false}
- before: ["Ich möchte einen Gutschein bestellen", {"edit": {"wert": 250}}, {"edit": {"beschenkte": "Karl Wagner"}}]
  text: "Machen Sie 300 Euro draus"
  task: "gutschein"
  slots: {"wert": 300}
- before: ["Ich möchte einen Gutschein bestellen", {"edit": {"wert": 250}}, {"edit": {"beschenkte": "Karl Wagner"}}, {"edit": {"versand": "post"}}, {"edit": {"adresse": "Rosenweg 14"}}, {"edit": {"email": "lena.maier@example.de"}}]
  text: "Die Adresse stimmt nicht, wir wohnen jetzt im Tulpenweg 2"
  task: "gutschein"
  slots: {"adresse": "Tulpenweg 2"}
- before: ["Ich bitte um einen Rückruf", {"edit": {"tag": "2027-03-10"}}, {"edit": {"uhrzeit": "15:00"}}]
  text: "Mittwoch kann ich gar nicht, besser Freitag"
  task: "rueckruf"
  slots: {"tag": "2027-03-12"}

# At the card, and others
- before: ["Ich möchte eine Ballonfahrt buchen", {"edit": {"tag": "2027-04-17"}}, {"edit": {"personen": 4}}, {"edit": {"startplatz": "kempten"}}, {"edit": {"gewicht": 300}}, {"edit": {"sekt": true}}, {"edit": {"name": "Lena Maier"}}, {"edit": {"telefon": "+491605550188"}}]
  text: "Wunderbar, so machen wir’s!"
  task: "fahrt"
  then: "confirmed"
- before: ["Ich möchte einen Gutschein bestellen", {"edit": {"wert": 250}}, {"edit": {"beschenkte": "Karl Wagner"}}, {"edit": {"versand": "post"}}, {"edit": {"adresse": "Rosenweg 14"}}, {"edit": {"email": "lena.maier@example.de"}}]
  text: "basst scho, bitte bestellen"
  task: "gutschein"
  then: "confirmed"
- before: ["Ich bitte um einen Rückruf", {"edit": {"tag": "2027-03-10"}}, {"edit": {"uhrzeit": "15:00"}}, {"edit": {"telefon": "+491605550188"}}, {"edit": {"anliegen": "Gruppenpreise"}}]
  text: "Genau 👍"
  task: "rueckruf"
  then: "confirmed"
- before: ["Ich bitte um einen Rückruf", {"edit": {"tag": "2027-03-10"}}, {"edit": {"uhrzeit": "15:00"}}, {"edit": {"telefon": "+491605550188"}}, {"edit": {"anliegen": "Gruppenpreise"}}]
  text: "Passt, nur bitte erst um halb sechs"
  task: "rueckruf"
  slots: {"uhrzeit": "17:30"}
- before: ["Ich möchte eine Ballonfahrt buchen", {"edit": {"tag": "2027-04-17"}}, {"edit": {"personen": 4}}, {"edit": {"startplatz": "kempten"}}]
  text: "Ach, vergessen Sie es, ich trau mich doch nicht."
  task: null
- before: ["Ich möchte eine Ballonfahrt buchen", {"edit": {"tag": "2027-04-17"}}, {"edit": {"personen": 4}}, {"edit": {"startplatz": "kempten"}}, {"edit": {"gewicht": 300}}, {"edit": {"sekt": true}}, {"edit": {"name": "Lena Maier"}}, {"edit": {"telefon": "+491605550188"}}]
  text: "Was passiert denn, wenn es regnet?"
  task: "fahrt"
- before: ["Ich möchte einen Gutschein bestellen", {"edit": {"wert": 250}}, {"edit": {"beschenkte": "Karl Wagner"}}, {"edit": {"versand": "post"}}, {"edit": {"adresse": "Rosenweg 14"}}]
  text: "wie lange ist der gültig"
  task: "gutschein"
- before: ["Ich möchte eine Ballonfahrt buchen", {"edit": {"tag": "2027-04-17"}}, {"edit": {"personen": 4}}, {"edit": {"startplatz": "kempten"}}, {"edit": {"gewicht": 300}}, {"edit": {"sekt": true}}, {"edit": {"name": "Lena Maier"}}]
  text: "Ich bin jetzt schon ganz aufgeregt"
  task: "fahrt"
