"""Places out of doors."""

from typing import NamedTuple


class Setting(NamedTuple):
    rows: str
    """The far skyline, and then any nearer one."""
    ground: str
    """An ink, or "water"."""
    landmark: str
    """What stands there if the look names nothing."""
    behind: str = ""
    before: str = ""


_PAVING = "k@2 M0 0L-90 260H90zM-60 0l-330 140v90zM60 0l330 140v90z;k.7@3 M-320 8h640M-320 20h640M-320 40h640M-320 72h640M-320 125h640;"
_ROAD = "k@5 M-34 0h68l330 260h-728z;p@5 M-1 6h2l1 12h-4zM-2 30h4l2 28h-8zM-5 84h10l4 70h-18z;|p1@3 M34 0l330 260;"
_LAMPS = "|*l O138 -84 46;|k M133 44l3-22v-98h4v98l3 22zM129-93l9-9 9 9z;|l M131-93h14l-3 17h-8z;|*l E138 46 60 12;"
_TERRACE = (
    "|d M150 12V-104l20-22v-16h9v8l41-26V30z;|k M215 38V-160l40-42v-24h16v10l49-34V80z;"
    "|l@8 M162-92l10-5v22l-10 4zM190-60l13-3v24l-13 1zM232-138l18-10v36l-18 7zM276-84l26-7v46l-26 2zM232-24l66 2v56l-66-18z;"
    "|m@6 M190-106l13-6v25l-13 5zM162-54l10-2v20l-10 1zM276-162l26-14v44l-26 10zM232-74l18-4v36l-18 1z;|r M226-38l84-4-14 26-82-6z;|k3 M254-20v46M276-20v52;"
)
_TREES = "|k M262 70q14-70 2-140l-36-44 4-4 38 30 6-50h12q-6 130 22 208z;|d O236 -150 40 O196 -176 30 O300 -120 38;|k O290 -190 62 O228 -214 44 O250 -140 24;"
_GRASS = "|k M320 30q-70 0-110 26l-6-16-2 20-12-12 4 18q-70 30-100 194h226z;"
_RAIL = "k3 M-320 44h640M-320 66h640;k60/4,46 M-327 72h660;k R-320 96 640 170;"
_BUNTING = "k.8 M-320-190q160 90 320 14 160 76 320-14;r7/7,21 M-320-186q160 90 320 14 160 76 320-14;l7/0,14,7,7 M-320-186q160 90 320 14 160 76 320-14;"
_TRACK = "k@4 M-20 0h40l190 260h-420z;k M-30 14h60v3h-60zM-44 32h88v5h-88zM-66 62h132v8H-66zM-104 112h208v13h-208z;|o M9 0h2l130 260h-12z;"
_CRATES = (
    "|d R196 -22 56 52 R228 -62 44 40;|k R250 -14 80 76;|m2 M200-18l48 44m0-44l-48 44M232-58l36 32;"
)
_HEAPS = "|d M110 16l60-44 22 6 40-34 88 30v60z;|k M170 70l70-58 20 4 60-44V130z;"

SETTINGS = {
    "street": Setting("towers roofs", "m", "", before=_ROAD + _TERRACE + _LAMPS),
    "square": Setting("roofs roofs", "s", "clocktower", before=_PAVING + _BUNTING + _LAMPS),
    "rooftops": Setting(
        "towers towers", "d", "watertower",
        before="d R-320 -8 640 30;o1@6 M-320-8h640;k40/1,30@5 M-320 12h640;|k M190 60V-40h-5v-8h12v-18h10v18h10v-22h10v22h12v8h-5V20l86-50V260H0V90z;k1.5 M-270 0v-130m-22 14h44m-36 12h28m-22 12h16;*l E60 40 70 26;l M34 28h44l12 20H38z;k2 M56 28l8 20",
    ),
    "harbour": Setting(
        "hills roofs", "water", "lighthouse",
        before="k M-320 26h180v9h-180zM150 24h120l-16 20h-88z;k70/7,30 M-310 52h180;k2 M206 24v-130l-52 128m52-128l60 128;w M210-94l44 108h-44z;s M202-80l-38 94h38z;*l O-160 -20 36;k3 M-160 26v-40;l O-160 -19 5",
    ),
    "bridge": Setting(
        "towers roofs", "water", "",
        "|b M82 0v-140l6-8 8-22 8 22 6 8V0z;|k@3 M96-170l8 22 6 8V0H96z;|l R92 -128 7 14 R92 -96 7 14;|k2.5 M0-58q50 0 90-80M104-138q70 90 216 92;|k.8 M20-61v26M40-71v36M60-90v55M130-111v76M160-88v53M190-73v38M220-62v27;^d M-320-38h640V0q-105-50-206 0H78Q0-50-78 0h-36q-105-50-206 0z;l3/3,17 M-320-41h640",
        _GRASS,
    ),
    "park": Setting("towers billows", "g", "bandstand", before="w@3 M-14 0q-60 30 0 70t-90 190h230q60-140-50-196Q-6 30 14 0z;" + _TREES + _GRASS),
    "fairground": Setting("hills billows", "t", "wheel", "|w M130 0v-40l60-46 60 46V0z;|r M190-86l-60 46h22zl-12 46h24zl38 46h22zM190-86v-18l16 6-14 5z;|r38/11,11 M130-19h120;|l M178 0l12-34 12 34z;|*l O190 -8 60", _BUNTING + _GRASS),
    "stadium": Setting(
        "towers", "g", "",
        "^d M-320-130Q0-40 320-130V0h-640z;w5/3,4@6 M-320-104Q0-30 320-104M-320-60Q0-8 320-60;r6/3,5 M-320-82Q0-19 320-82M-320-38Q0-2 320-38;y7/36,8 M-320-4h640;|k4 M125-70v-76;|*p O125 -154 80;|p7/7,2 M107-160h36m-36 9h36;|x M107-150h36L90 60H-90z",
        "p1.5@7 M-320 10h640M0 10v250 E0 56 110 24;p3 M-30 8v-30h60V8",
    ),
    "station": Setting("towers roofs", "m", "locomotive", before="o2@7 M-320 1h640;k5/8,8 M-320 5h640;d R-320 22 640 240;y2@7 M-320 27h640;|k M200 60V-120q-6-50-90-66l-110-8v-186h320v270q-60-70-110-10V60z;|d3 M200-110Q150-176 0-180;|k2 M150-170v34;|w O150 -122 15;|k1.5 M150-133v11l7 4;|*l O205 -70 50;|l O205 -70 6"),
    "site": Setting("towers roofs", "t", "crane", "|d3 M130 0v-120M170 0v-120M210 0v-150M250 0v-150M120-40h140M120-80h140M120-116h140M130 0l40-40 40-40 40-36;|b R132 -38 76 38", _HEAPS + "w8 M-150 26h90M70 34h90;r8/10,10 M-150 26h90M70 34h90;k3 M-140 30v18m70-18v18M80 38v20m70-20v20"),
    "sky": Setting("billows", "h", "balloon", before="|h M0 14q20-22 46-8 26-30 60-8 30-36 70-14 40-44 84-16 30-20 60-10V260H0z;|p@5 M0 54q30-26 62-8 36-40 78-14 44-52 96-20 40-34 84-22V260H0z;|f@5 M0 130q50-40 90-16 40-60 100-30 60-60 130-30V260H0z"),
    "dam": Setting("peaks hills", "water", "", "^s M-250-96Q0-76 250-96L190 0h-380z;k80/5,35@2 M-222-42h450;d4 M-250-97Q0-77 250-97;|s R52 -124 26 40;|d M48-124l17-16 17 16z;|l R61 -116 8 12;p66/14,6@8 M-37-33h76;*p E0 0 100 30;|d M320-160l-50 20-30 44-36 30L170 2h150z", _GRASS),
    "seabed": Setting("peaks hills", "m", "wreck", before="x M-150-380h50L-10 60h-130zM10-380h30l110 440H60z;|k9 M250 110q-30-60 0-110t-6-130M290 110q26-70 0-130t10-150;|d6 M205 50q-20-40 0-70t-4-70;p1@6 O96 -120 5 O106 -146 3 O92 -170 7 O-130 -60 4;y M-140-130q12-10 24 0l8-6v12l-8-6q-12 10-24 0zM-176-112q9-8 18 0l6-5v10l-6-5q-9 8-18 0z;" + _GRASS),
    "shore": Setting("", "water", "", "f M-320 1v-30q90-26 190 30z;s M40 4v-30l280-90V30z;k@3 M40 4v-30l14-4V5z;k1@3 M54-18l266-62M54-6l266-30;k60/2,34@2 M90-12l230-30;d5 M38-27l282-91;k2 M110-50v-24M190-76v-36M290-108v-50;*l O110 -76 20 ;*l O190 -114 30;l O110 -76 3 O190 -114 4;p@8 M20 6q14-4 18-22 6 14 20 16 20 0 26-14 8 22 50 22l186 20v6z", "p2@5 M-320 40q80-16 160 0t160 0 160 0 160 0;d M-320 70q200-30 330 10t310-10v190h-640z"),
    "road": Setting("peaks hills", "g", "", before=_ROAD + "k4 M150 40v-170m-22 14h44M84 14v-86m-12 8h24;k.8 M320-170q-90 60-170 54-30 50-66 52;" + _GRASS),
    "village": Setting("hills roofs", "g", "church", before=_ROAD + _TREES),
    "moor": Setting("peaks peaks", "m", "", before="p@2 M-320 14q200-24 380 8t260-6v20q-200 24-340 0t-300 10z;" + _HEAPS + "k4 M-200 10q10-50-6-86m8 46l26-30 4-24m-36 30l-22-14m52 8l20-4"),
    "forest": Setting("hills billows", "g", "", "f380/6,31,4,23 M-320-190h640;m380/13,67,8,49 M-300-188h640;m O-250 -260 120 O-90 -280 110 O70 -270 104 O240 -260 124;m R-320 -380 640 120", "x M-130-260h40L60 40H-50z;" + _TREES + _GRASS),
    "works": Setting("mills mills", "m", "chimneys", before=_PAVING + "|k13 M320-96H226q-16 0-16 16V60;|d19/5,40 M300-96h-74q-16 0-16 16V60;|d7 M320-60h-60V50;|*e E250 40 90 40"),
    "yard": Setting("mills roofs", "m", "", "b R-320 -34 270 34 R50 -34 270 34;|d R44 -62 14 62 O51 -66 7;k50/2,6 M-43-25h88;k3 M-46-56q46-40 92 0;*l O0 -70 50;l O0 -68 5", _PAVING + _HEAPS),
    "sidings": Setting("mills mills", "m", "signal", "|d R110 -48 84 40 R202 -48 84 40 O128 -6 8 O176 -6 8 O220 -6 8 O268 -6 8;|k34/2,12@6 M116-28h166", _TRACK + _CRATES),
    "market": Setting("roofs roofs", "s", "", "|*l O84 -26 70;|t R44 -18 80 18;|k2 M46 0v-50M122 0v-50;|w M50-66h68l12 22H38z;|r20/11,11 M46-54h80;|y7/7,3 M50-21h70", _PAVING + _BUNTING + _CRATES),
    "canal": Setting("mills roofs", "water", "barge", "d M-160 0v-56q160-44 320 0V0h-60q-100-110-200 0z", "|m M110 4h60l150 76v130z;" + _TERRACE),
    "graveyard": Setting("hills billows", "m", "church", before="|s M110 22v-30q12-18 24 0v30zM172 30v-40h-12v-9h12v-14h9v14h12v9h-12v40z;|k M220 70V10q24-34 48 0v60z;*h E0 20 320 30;" + _GRASS),
    "deck": Setting("towers", "water", "ferry", before=_RAIL + "w9 O-200 62 22;r9/17,17 O-200 62 22"),
}  # fmt: skip
