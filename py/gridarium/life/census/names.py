"""What enthusiasts call the commoner objects."""

from gridarium.life.census.bounded import OF_THE_DISH
from gridarium.life.census.watching import EXPLODING, GROWING, RESTLESS
from gridarium.life.rules import LIFE, Rule

NAMES = {
    "xs4_33": "Block",
    "xs4_252": "Tub",
    "xs5_253": "Boat",
    "xs6_696": "Beehive",
    "xs6_356": "Ship",
    "xs6_25a4": "Barge",
    "xs6_39c": "Aircraft carrier",
    "xs6_bd": "Snake",
    "xs7_2596": "Loaf",
    "xs7_25ac": "Long boat",
    "xs7_178c": "Eater",
    "xs7_3lo": "Long snake",
    "xs8_6996": "Pond",
    "xs8_69ic": "Mango",
    "xs8_25ak8": "Long barge",
    "xs8_35ac": "Long ship",
    "xs8_3pm": "Shillelagh",
    "xs8_178k8": "Tub with tail",
    "xs8_312ko": "Canoe",
    "xs8_32qk": "Hook with tail",
    "xs9_31ego": "Integral sign",
    "xs9_4aar": "Hat",
    "xs9_25ako": "Very long boat",
    "xs9_178ko": "Trans-boat with tail",
    "xs9_178kc": "Cis-boat with tail",
    "xs10_g8o652z01": "Boat-tie",
    "xs10_35ako": "Very long ship",
    "xs10_32qr": "Block on table",
    "xs10_69ar": "Loop",
    "xs11_g8o652z11": "Boat tie ship",
    "xs11_g0s453z11": "Elevener",
    "xs12_g8o653z11": "Ship-tie",
    "xs12_raar": "Mirrored table",
    "xs13_g88m96z121": "Beehive at loaf",
    "xs14_g88m952z121": "Half-bakery",
    "xs14_69bqic": "Paperclip",
    "xs14_g88b96z123": "Big S",
    "xs14_69bo8a6": "Fourteener",
    "xs14_6970796": "Cis-mirrored bun",
    "xs14_j1u066z11": "Block on dock",
    "xs15_354cgc453": "Moose antlers",
    "xs16_g88m996z1221": "Bi-pond",
    "xs16_69egmiczx1": "Scorpion",
    "xs16_j1u0696z11": "Beehive on dock",
    "xs17_2ege1ege2": "Twin hat",
    "xs18_rhe0ehr": "Dead spark coil",
    "xp2_7": "Blinker",
    "xp2_7e": "Toad",
    "xp2_318c": "Beacon",
    "xp2_2a54": "Clock",
    "xp2_31ago": "Bipole",
    "xp2_g0k053z11": "Tripole",
    "xp2_0g0k053z32": "Quadpole",
    "xp2_rhewehr": "Spark coil",
    "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401": "Pulsar",
    "xp2_g8gid1e8z1226": "Great on-off",
    "xp3_695qc8zx33": "Jam",
    "xp4_37bkic": "Mold",
    "xp4_ssj3744zw3": "Mazing",
    "xp5_idiidiz01w1": "Octagon II",
    "xp6_ccb7w66z066": "Unix",
    "xp8_g3jgz1ut": "Blocker",
    "xp8_4b23021eaz57840c4d2": "Kok’s galaxy",
    "xp14_j9d0d9j": "Tumbler",
    "xp8_gk2gb3z11": "Figure eight",
    "xp15_4r4z4r4": "Pentadecathlon",
    "xp30_w33z8kqrqk8zzzx33": "Trans-queen bee shuttle",
    "xp30_w33z8kqrqk8zzzw33": "Cis-queen bee shuttle",
    "xq4_153": "Glider",
    "xq4_6frc": "Lightweight spaceship",
    "xq4_27dee6": "Middleweight spaceship",
    "xq4_27deee6": "Heavyweight spaceship",
    "xq4_go217z1b6koox84szy323": "Crab",
    "xq16_gcbgzvgg826frc": "Coe ship",
    OF_THE_DISH: "Held by the dish’s edges",
    GROWING: "Soup that grows steadily",
    EXPLODING: "Soup that explodes",
    RESTLESS: "Soup that did not settle",
}
# Names for groups of objects. A census counts the members of a group one by one.
GROUPS = {
    "xs8_rr": "Bi-block",
    "xs16_0ggydgj3zop1yd11": "Blockade",
    "xs16_ooy033zy1ooy033": "Four skewed blocks",
    "xs24_y1696z2552wgw2552zy1343": "Honey farm",
    "xs24_g8o653wggz11wokc321": "Fleet",
    "xs28_g88m952g8gz1218kid221": "Bakery",
    "xp2_s01110szw222": "Traffic light",
    "xp2_ggg07y270gggzy0ey2e": "Interchange",
}
_KINDS = {"s": "Still life of {} cells", "p": "Oscillator, period {}", "q": "Spaceship, period {}"}


def common_name(code: str, rule: Rule = LIFE) -> str | None:
    """An object's common name, if it has one. The names hold only on Life's own lattice."""
    is_known = "_" not in code or (rule.tiling == "squares" and rule.reach == 1)
    return NAMES.get(code) or GROUPS.get(code) if is_known else None


def name_of(code: str, rule: Rule = LIFE) -> str:
    """An object's common name or, if it has none, its kind."""
    if name := common_name(code, rule):
        return name
    prefix = code.removeprefix("ov_").removeprefix("x").partition("_")[0]
    return _KINDS[prefix[0]].format(prefix[1:])
