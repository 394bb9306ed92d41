# Model-written. The keys are those of ../en/ghosts.yaml.
limit: 140
pushy: [jetzt zugreifen, nicht verpassen, nur für kurze Zeit, nur heute, beeilen Sie sich, letzte Chance, jetzt kaufen, bestes Angebot, Sonderangebot, jetzt anmelden, Sie sollten, Sie müssen, nicht bereuen]

visitor: '^(?:(?:der|die|eine?|unsere?) )?(?:(?:besucher|nutzer|benutzer|leser|mitarbeiter)(?:in|innen)?|kunden?|kundin(?:nen)?|gast|gäste|mitarbeitende|sie|er) '
second: '(?:,? und (?:auch )?(?:kennt|kennen|weiß|weiss|wissen|versteht|verstehen|hat|haben|ist|sind|kann|können|sieht|fühlt)|, und) .*'
# A bare "uns" may be Sie, Ihnen or sich, so only its preposition settles it.
persons:
  {wir: Sie, Wir: Sie, unser: Ihr, unsere: Ihre, unserem: Ihrem, unseren: Ihren, unserer: Ihrer, unseres: Ihres,
   Unser: Ihr, Unsere: Ihre, bei uns: bei Ihnen, mit uns: mit Ihnen, von uns: von Ihnen, zu uns: zu Ihnen, über uns: über Sie, für uns: für Sie}

title_persons: {Unser: Ihr, Unsere: Ihre, Ihr: Mein, Ihre: Meine, Dein: Mein, Deine: Meine}

subjects:
  - {match: '(?P<what>.+\?)', say: "{what}"}
  # A pronoun is left that the visitor could not say.
  - {match: '.*\b(?-i:er|sie|ihn|ihm|ihnen|uns|(?:sein|ihr)(?:e[mnrs]?)?)\b.*', say: ""}
  - match: '(?:wei(?:ß|ss)|wissen|versteht|verstehen|erfährt|erfahren|hat verstanden|hat erfahren|soll(?:en)? (?:wissen|verstehen|erfahren)),? (?P<what>(?:wie|was|wo|wann|warum|wer|welche[mnrs]?|wofür|womit|ob) .+)'
    say: ["Können Sie mir sagen, {what}?", "Ich wüsste gern, {what}."]
  - {match: '(?:wei(?:ß|ss)|wissen|versteht|verstehen|erfährt|erfahren),? dass (?P<what>.+)', say: "Stimmt es, dass {what}?"}
  - {match: '(?:hat|haben) (?P<what>(?:Ihr|ein)(?:en?)? (?:\w+ )?(?-i:[A-ZÄÖÜ])[\w-]+) gesehen', say: "Können Sie mir {what} zeigen?"}
  - match: '(?:kennt|kennen|versteht|verstehen) (?P<what>(?:Ihr(?:en?)?|den|die|das) (?:[\w-]+ ){0,4}(?-i:[A-ZÄÖÜ])[\w-]+)'
    say: ["Was können Sie mir über {what} sagen?", "Ich möchte mehr über {what} erfahren."]

names:
  - {match: '(?P<what>.+\?)', say: "{what}"}
  - {match: 'Ihre (?P<what>(?-i:[A-ZÄÖÜ])[\w-]+)', say: "Was können Sie mir über Ihre {what} sagen?"}
  - {match: 'Über uns', say: "Was können Sie mir über sich erzählen?"}
any_name: "Was können Sie mir zum Thema „{what}“ sagen?"

actions:
  - {match: '(?P<what>.+\?)', say: "{what}"}
  - {match: '.*\b(?-i:er|sie|sich|uns|und|oder|(?:sein|ihr)(?:e[mnrs]?)?)\b.*', say: ""}
  - {match: 'bucht (?P<what>ein(?:en?)? (?:[\w-]+ ){0,4}(?-i:[A-ZÄÖÜ])[\w-]+)', say: ["Ich möchte {what} buchen.", "Kann ich {what} buchen?"]}
  - {match: 'reserviert (?P<what>ein(?:en?)? (?:[\w-]+ ){0,4}(?-i:[A-ZÄÖÜ])[\w-]+)', say: ["Ich möchte {what} reservieren.", "Kann ich {what} reservieren?"]}
  - {match: 'bestellt (?P<what>ein(?:en?)? (?:[\w-]+ ){0,4}(?-i:[A-ZÄÖÜ])[\w-]+)', say: ["Ich möchte {what} bestellen.", "Kann ich {what} bestellen?"]}
  - {match: 'vereinbart (?P<what>ein(?:en?)? (?:[\w-]+ ){0,4}(?-i:[A-ZÄÖÜ])[\w-]+)', say: ["Ich möchte {what} vereinbaren.", "Kann ich {what} vereinbaren?"]}
  - {match: 'fordert (?P<what>ein(?:en?)? (?:[\w-]+ ){0,4}(?-i:[A-ZÄÖÜ])[\w-]+) an', say: ["Ich möchte {what} anfordern.", "Kann ich {what} anfordern?"]}
  - match: 'ein(?P<what>(?:en?)? (?:[\w-]+ ){1,4}(?-i:buchen|reservieren|bestellen|vereinbaren|anfordern|anfragen|melden|beantragen|mieten|kaufen|ändern|stornieren))'
    say: ["Ich möchte ein{what}.", "Kann ich ein{what}?"]
any_action: "Können Sie mir hierbei helfen: {what}?"
