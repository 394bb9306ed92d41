# Model-written. The keys are those of ../en/ghosts.yaml.
limit: 140
pushy: [agissez vite, ne manquez pas, ne ratez pas, durée limitée, offre limitée, dépêchez-vous, dernière chance, achetez maintenant, meilleure offre, offre spéciale, inscrivez-vous vite, profitez-en, vous devriez, vous devez, vous ne le regretterez pas]

visitor: '^(?:(?:le|la|les|un|une|nos|notre) |l[''’])?(?:visiteu(?:r|se)s?|utilisat(?:eur|rice)s?|cliente?s?|lect(?:eur|rice)s?|employée?s?|ils?|elles?)(?: (?:doit|doivent|devrait|devraient))? '
second: '(?:,? et (?:aussi )?(?:sait|savent|connaît|connaissent|comprend|comprennent|a|ont|est|sont|peut|peuvent|voit|voient|se sent)|, et) .*'
# "Nous" stays, since its verb would have to change with it.
persons: {notre: votre, Notre: Votre, nos: vos, Nos: Vos, chez nous: chez vous, avec nous: avec vous, nous contacter: vous contacter, nous joindre: vous joindre, nous trouver: vous trouver}

title_persons: {notre: votre, Notre: Votre, nos: vos, Nos: Vos, vos: mes, Vos: Mes}

subjects:
  - {match: '(?P<what>.+\?)', say: "{what}"}
  - {match: '.*\b(?:nous|on|son|sa|ses|leurs?|ils?|elles?|se|s)\b.*', say: ""}
  - match: '(?:sait|savent|savoir|comprend|comprennent|comprendre|a compris|découvre|découvrir|apprend) (?P<what>(?:comment|pourquoi|quand|où|combien|qui|quel(?:le)?s?|ce qu[ei]) .+)'
    say: ["Pouvez-vous me dire {what} ?", "J'aimerais savoir {what}."]
  - {match: '(?:sait|savent|savoir|comprend|a compris|apprend) (?P<what>qu(?:e |[''’]).+)', say: "Est-il vrai {what} ?"}
  - {match: '(?:voit|voient|voir|a vu|ont vu) (?P<what>(?:(?:le|la|les|votre|vos|un|une|des) |l[''’]).+)', say: ["Puis-je voir {what} ?", "Pouvez-vous me montrer {what} ?"]}
  - match: '(?:(?:conna[iî]t|connaissent|conna[iî]tre|comprend|comprennent|comprendre|a compris|découvre|découvrent|découvrir|a découvert) )(?P<what>(?:(?:le|la|les|votre|vos) |l[''’]).+)'
    say: &about ["Pouvez-vous me présenter {what} ?", "J'aimerais en savoir plus sur {what}."]

names:
  - {match: '(?P<what>.+\?)', say: "{what}"}
  - {match: '.*\b(?:nous|vous|est|sont)\b.*', say: ""}
  - {match: '(?P<what>(?:comment|où|quand|pourquoi) \w+(?:er|ir|dre)\b[^:]*)', say: "{what} ?"}
  - {match: '(?P<what>(?:votre|vos|mes) [^:]+)', say: *about}
any_name: "Pouvez-vous m'en dire plus sur « {what} » ?"

actions:
  - {match: '(?P<what>.+\?)', say: "{what}"}
  - {match: '.*\b(?:nous|son|sa|ses|leurs?|ils?|elles?|(?:et|ou|puis) (?!une? |des |les? |la ))\b.*', say: ""}
  - {match: '(?:a )?réserv(?:e|ent|er|é) (?P<what>(?:une?|des|les?|la|votre|vos) .+)', say: ["J'aimerais réserver {what}.", "Puis-je réserver {what} ?"]}
  - {match: '(?:prend|prennent|prendre|a pris) (?P<what>(?:rendez-vous|contact|une? ).*)', say: ["J'aimerais prendre {what}.", "Puis-je prendre {what} ?"]}
  - match: '(?:a )?(?P<verb>command|demand|contact|visit|signal|annul|modifi|planifi|organis|laiss|pos|lou)(?:e|ent|er|é) (?P<what>(?:(?:une?|des|les?|la|votre|vos) |l[''’]).+)'
    say: ["J'aimerais {verb}er {what}.", "Puis-je {verb}er {what} ?"]
any_action: "Pouvez-vous m'aider pour ceci : {what} ?"
