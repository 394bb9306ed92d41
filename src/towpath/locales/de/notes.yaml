# Model-written. The keys are those of ../en/notes.yaml.
lists:
  supersedes: ['ersetz\w+|abgelöst|jetzt|nun|neu(?:e[mnrs]?)?|nicht mehr|statt|anstelle|mit wirkung|gültig ab|gilt ab|ab sofort|ab dem|künftig|änder\w+|geändert|steig(?:t|en)|erhöh\w+']
  stop:
    - '(?:sag|sagen sie|zeig|zeigen sie|erzähl|erzählen sie|erklär|erklären sie) (?:mir|uns)(?: mehr| etwas)?|wissen|erfahren|sagen|erzählen|erklären|wüsste|mich interessiert|ich frage mich|zum thema|sie erwähnten|(?:vielen|besten) dank|danke|merci|verstanden|bitte'
    - was für|welche art von|in welchem jahr|wie (?:heißt|heißen|lautet)|gibt'?s|gibt
    - der|die|das|den|dem|des|(?:ein|mein|dein|sein|ihr|unser|dies)(?:e[mnrs]?)?|euer|eure[mnrs]?|ich|mich|mir|du|dich|dir|er|ihn|ihm|sie|ihnen|es|wir|uns|euch|man|sich|da|dort|hier|dazu|davon|dafür|darüber|damit|(?<=')s
    - bin|bist|ist|sind|seid|war|waren|wäre|gewesen|habe?|hast|hat|haben|habt|hatten?|werden?|wird|wurden?|würden?|kann|kannst|können|könnt|könnten?|soll|sollen|sollten?|muss|müssen|darf|dürfen|möchten?|will|wollen|brauchen?|tun
    - an|am|auf|aus|bei|beim|für|in|im|ins|mit|nach|über|um|von|vom|zu|zum|zur|als|und|oder|aber|also|so|ob|dass|wenn|falls|dann|denn|auch|noch|schon|nur|mal|doch|eigentlich|gerne?|ok|okay|hallo|hi|servus|grüezi|alle|alles|etwas|irgendwas|irgendwo
    - 'was|welche[mnrs]?|wer|wen|wem|wessen|wann|wo|woher|wohin|womit|wofür|worum|warum|wieso|weshalb|wieviele?|wie(?: viele?| lange| oft| bald)?'
  refers: ['(?<!gibt )es|das(?=\W*$| (?:auch|denn|genau|so|noch|nicht|für|mit|in|im)\b)|dies(?:e[mnrs]?)?|er|ihn|ihm|sein(?:e[mnrs]?)|dessen|deren|dort|dafür|dazu|davon|damit|darüber|dabei|daran|^\W*(?:und|also|aber|für)|was ist mit|wie ist es mit']
  pronouns: ['(?<!gibt )es|das(?=\W*$| (?:auch|denn|genau|so|noch|nicht|für|mit|in|im)\b)|dies|er|ihn|ihm']
  own: ["ich|mich|mir|wir|uns|(?:mein|unser)(?:e[mnrs]?)?"]
  goes_on: ["mehr|weiterlesen|weiter|fortfahren|(?:fahr|fahren sie) fort|was noch|sonst noch|und dann|details?|einzelheiten|genauer|ausführlicher"]
  negates: ['nicht|nie|niemals|kein(?:e[mnrs]?)?|ohne|außer|ausnahmen?|ausgenommen|ausgeschlossen|ausschl(?:uss|üsse)|verboten|verbote?|untersagt|unzulässig|eingestellt|mythen|mythos|irrtümer|veraltet\w*|ehemalig\w*|frühere[mnrs]?|alte[mnrs]?']
  restricts: ["jedoch|allerdings|aber|außer|ausgenommen|es sei denn|nur|hinweis|achtung|(?:bitte )?beachten sie|bitte beachte|(?:das|dies) gilt (?:nicht|nur|jedoch|aber)|davon ausgenommen"]
  leans_back: ["es|er|dies(?:e[mnrs]?)?|das (?:ist|gilt|heißt|bedeutet)|dessen|deren|dafür|dazu|dabei|davon|damit|danach|dort|jedoch|allerdings|aber|auch|außerdem|deshalb|daher|dann|sonst|ansonsten|andernfalls|zum beispiel|stattdessen"]

chatter:
  - Sind Sie da?
  - Bist du noch da?
  - Ist da jemand?
  - Hören Sie mich?
  - Wie geht es Ihnen?
  - Wie geht's dir?
  - Wie läuft's?
  - Was gibt's Neues?
  - Alles klar bei dir?
  - Ist bei Ihnen alles in Ordnung?
  - Hast du viel zu tun?
  - Sind Sie sicher?
  - Stimmt das wirklich?
  - Einen Moment, bitte
  - Wo war ich stehen geblieben?
  - Und jetzt?
  - Sind wir fertig?
  - Hatten Sie ein schönes Wochenende?
  - Wie war dein Tag?
  - Hast du heute Abend etwas vor?
  - Wie war Ihre Woche?
  - Hast du gut geschlafen?
  - Haben Sie schon zu Mittag gegessen?
  - Macht dir die Arbeit Spaß?
