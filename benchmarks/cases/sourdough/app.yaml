name: {en: Loaf Clinic, zh: 酸种面包诊所}
about: {en: "Why did my sourdough fail?", zh: 我的酸种面包为什么失败了？}
handoff: true
tasks:
  diagnose:
    about: {en: Find out why my loaf failed, zh: 找出面包失败的原因}
    examples:
      en:
        - Why did my loaf fail?
        - My sourdough went wrong
        - What did I do wrong with my bread?
        - My bread didn't turn out well
        - Help me troubleshoot my sourdough
      zh: [我的面包为什么失败了, 酸种面包没做好, 欧包又翻车了, 帮我看看面包哪里出了问题, 面包烤出来不对]
    interview: {table: loaves.csv}
