name: {en: Homemade yoghurt help, zh: 自制酸奶小帮手}
about: {en: Find out why a batch of yoghurt failed, zh: 查找自制酸奶失败的原因}
languages: [en, zh]
tasks:
  diagnose:
    about: {en: Find out why my yoghurt failed, zh: 查查酸奶为什么没做成}
    examples:
      en:
        - My homemade yoghurt went wrong
        - Why did my batch of yogurt fail?
        - My yoghurt didn't turn out right
        - Help me work out what happened to my yoghurt
        - I tried making yogurt and it didn't work
        - Something is wrong with this batch
      zh:
        - 我做的酸奶失败了
        - 自制酸奶为什么没成功
        - 帮我看看这锅酸奶怎么回事
        - 酸奶做坏了
        - 在家做酸奶总是做不好
        - 这次的酸奶不太对劲
    interview: {table: causes.csv, advice: fix}
