"""A small file of tables, as a start for one's own."""

SAMPLE = """\
table,name,plural,level,count,value,description,wants,sign,trigger,effect
occupant,bog sprite,bog sprites,1,2d4,,stealing bootlaces,a riddle that is new to them,,,
occupant,marsh troll,marsh trolls,4,1,,,,,,
villain,Granny Reedmace,,6,,,brewing a fog,to sink the causeway,,,
loot,a necklace of river pearls,,,,120,in a heron's nest,,,,
prize,the Ferryman's Lantern,,,,500,,,,,
trap,Sucking mud,,,,,,,Bubbles rise.,Leaving the planks.,One sinks to the waist.
room,Eel larder,,,,,"Eels hang in rows, and some still twitch.",,,,
encounter,A will-o'-the-wisp offers to guide the party.,,,,,,,,,
rumour,Nothing in the marsh can cross running water.,,,,,,,,,
"""


def tables_text() -> str:
    """A small file with a row for each table, as a start for one's own."""
    return SAMPLE
