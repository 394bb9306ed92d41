"""The parts that Ring Road Motor Spares keeps in stock."""

STOCK = [
    ("p101", "Wiper blade", "雨刮片", ["wiper", "雨刷"]),
    ("p102", "Oil filter", "机油滤芯", ["机滤"]),
    ("p103", "Air filter", "空气滤芯", ["空滤"]),
    ("p104", "Spark plug", "火花塞", []),
    ("p105", "Headlight bulb", "大灯灯泡", ["bulb", "灯泡"]),
    ("p106", "Battery", "蓄电池", ["电瓶"]),
    ("p107", "Brake pads", "刹车片", []),
    ("p108", "Brake disc", "刹车盘", ["rotor"]),
    ("p109", "Antifreeze", "防冻液", ["coolant"]),
    ("p110", "Screenwash", "玻璃水", ["washer fluid"]),
    ("p111", "Jump leads", "搭电线", ["jumper cables"]),
    ("p112", "Fuse", "保险丝", []),
    ("p113", "Floor mat", "脚垫", ["mat"]),
]


def parts(spec, ctx):
    return {
        code: {"label": {"en": en, "zh": zh}, "synonyms": synonyms}
        for code, en, zh, synonyms in STOCK
    }
