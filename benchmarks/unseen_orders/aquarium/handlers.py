# id, English label, Chinese label, English synonyms, Chinese synonyms, number in stock
STOCK = [
    ("neon", "Neon tetra", "红绿灯", ["neon", "neons"], ["红绿灯鱼", "霓虹灯鱼"], 200),
    ("cardinal", "Cardinal tetra", "宝莲灯", ["cardinal", "cardinals"], ["宝莲灯鱼"], 120),
    ("guppy", "Guppy", "孔雀鱼", ["guppies"], ["孔雀", "凤尾鱼"], 150),
    (
        "cory",
        "Panda corydoras",
        "熊猫鼠",
        ["cory", "corys", "corydoras", "panda cory"],
        ["鼠鱼"],
        60,
    ),
    ("angel", "Angelfish", "神仙鱼", ["angel", "angels", "angel fish"], ["燕鱼"], 20),
    ("cherry", "Cherry shrimp", "樱花虾", ["cherries", "red cherry shrimp"], [], 300),
    ("amano", "Amano shrimp", "大和藻虾", ["amano", "amanos"], ["大和虾"], 80),
    ("nerite", "Nerite snail", "斑马螺", ["snail", "nerite"], ["螺", "除藻螺"], 70),
    ("moss", "Moss ball", "海藻球", ["marimo"], ["绿藻球"], 30),
    (
        "flakes",
        "Flake food",
        "薄片饲料",
        ["flakes", "fish food", "food"],
        ["鱼粮", "鱼食", "饲料"],
        40,
    ),
    ("discus", "Discus", "七彩神仙", [], [], 0),
]


def in_stock(spec, ctx):
    return {
        key: {"label": {"en": en, "zh": zh}, "synonyms": en_words + zh_words}
        for key, en, zh, en_words, zh_words, count in STOCK
        if count
    }
