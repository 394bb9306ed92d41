# Model-written. The keys are those of ../en/notes.yaml.
lists:
  supersedes: ['remplac\w+|désormais|dorénavant|maintenant|nouve(?:au|aux|l|lles?)|n''est plus|ne sont plus|au lieu d[eu]?|à compter d[eu]?|en vigueur|chang\w+|augment\w+|passe(?:nt|ra|ront)? à']
  stop:
    - "(?:dites|dis|parlez|parle|montrez|montre|expliquez|explique)[ -](?:moi|nous)(?:[ -]en)?(?: plus| un peu)?|(?:me|m'en|nous) (?:dire|parler|montrer|présenter)(?: plus)?|m'(?:expliquer|indiquer)|(?:en )?savoir(?: plus| davantage)?|(?:voudrais|aimerais|veux) (?:connaître|comprendre|voir)|je me demand(?:e|ais)|vous avez (?:mentionné|parlé)|s'il (?:vous|te) plaît|merci(?: beaucoup)?|d'accord"
    - quel(?:le)?s? (?:genres?|sortes?|types?)|quelle année|combien de (?:temps|fois)|est[ -]ce|au sujet|à propos|quelque (?:chose|part)|(?:a|ai|ont|avez) été
    - une?|le|la|les|du|de|des|au|aux|ce|cet|cette|ces|ceci|cela|ça|là|ici|je|tu|il|elle|on|nous|(?<!rendez-)(?<!rendez )vous|ils|elles|me|te|se|moi|toi|lui|eux|y|en|mon|ma|mes|ton|ta|tes|son|sa|ses|notre|nos|votre|vos|leurs?|l|d|j|qu|n|c|s|m|t|ne|pas
    - suis|es|est|sommes|êtes|sont|étai(?:s|t|ent)|sera|serait|être|ai|as|avons|avez|ont|avait|avoir|eu|fai(?:s|t|re|tes)|peux|peut|puis|pouvons|pouvez|peuvent|pourr(?:ais|ait|iez)|dois|doit|devrais|faut|vais|va
    - à|dans|sur|pour|par|avec|chez|comme|concernant|et|ou|mais|donc|si|alors|aussi|juste|encore|tout|tous|toutes|ok|bonjour|bonsoir|salut|svp|stp|besoin|veux|voudrais|aimerais|souhaite
    - que|quoi|qui|dont|quel(?:le)?s?|lequel|laquelle|quand|pourquoi|comment|combien
  refers: ['ça|cela|ceci|celui|celle|ceux|celles|cet|cette|ces|elles?|ils|(?<!faut-)(?<!a-t-)(?<!est-)(?<!s )il(?! y | faut| me | vous plaît| te plaît)|lui|son|sa|ses|leurs?|là-bas|^\W*(?:et|alors|mais|pour)|qu''en est[ -]il']
  pronouns: ["(?:celui|celle|ceux|celles)(?:[ -](?:ci|là))?|ça|cela|ceci|ils?|elles?|lui|eux"]
  own: ["je|j|me|m|moi|mon|ma|mes|nous|notre|nos"]
  goes_on: ["plus|davantage|encore|continue[rz]?|poursui(?:s|vez)|la suite|quoi d'autre|autre chose|et (?:ensuite|après|puis)|détails?|développe[rz]?|suivant"]
  negates: ['pas|non|jamais|aucune?|sans|sauf|except\w+|exclu(?:e?s?|sions?)|interdi\w+|défendue?s?|indisponibles?|inéligibles?|impossibles?|abandonnée?s?|mythes?|idées reçues|obsolètes?|périmée?s?|ancien(?:ne)?s?']
  restricts: ["cependant|toutefois|néanmoins|mais|sauf|à moins|seule?s?|seulement|uniquement|attention|à noter|notez|en revanche|par contre|(?:cela|ceci) (?:ne|n|exclut)|cela dit"]
  leans_back: ["ils?(?! y | faut| est possible| existe)|elles?|ce|cet|cette|ces|c'est|cela|ceci|celui|celle|ceux|celles|son|sa|ses|leurs?|cependant|toutefois|mais|aussi|donc|ensuite|sinon|par exemple|en revanche"]

chatter:
  - Vous êtes là ?
  - Tu es toujours là ?
  - Il y a quelqu'un ?
  - Vous m'entendez ?
  - Comment allez-vous ?
  - Comment ça va ?
  - Vous passez une bonne journée ?
  - Quoi de neuf ?
  - Tu vas bien ?
  - Tout va bien ?
  - Je vous dérange ?
  - Vous en êtes sûr ?
  - C'est vrai ?
  - Attendez un instant
  - Où en étais-je ?
  - Et maintenant ?
  - On a fini ?
  - Vous avez passé un bon week-end ?
  - C'était comment, ta fin de semaine ?
  - Tu fais quoi ce soir ?
  - Votre semaine se passe bien ?
  - Tu as bien dormi ?
  - Vous avez mangé ?
  - Ton travail te plaît ?
