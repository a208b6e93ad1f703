"""Common given names that nearly always go with one pronoun."""

from graphstore.extract.words import vocabulary

_SHE = vocabulary(
    "abigail adriana agnes aisha alexandra alice alicia alison allison amanda amelia amina amy ana angela anita ann "
    "anna anne annie barbara beatrice betty beverly brenda brittany camila carla carmen carol caroline carolyn "
    "catherine cecilia charlotte cheryl chloe christina christine cindy claire clara claudia cristina cynthia daniela "
    "debbie deborah debra denise diana diane donna doris dorothy edith eileen elaine eleanor elena elisabeth elizabeth "
    "ellen emily emma erica erika erin esther eva evelyn fatima fiona frances gabriela gabriella gina gloria hannah "
    "harriet heather heidi helen helena hillary ines ingrid irene isabel jacqueline jane janet jen jennifer jenny "
    "jessica jill joan joanna joanne josephine joyce judith judy julia juliana julie karen karina kate katherine "
    "kathleen kathryn kathy katie kimberly kristen kristin laura lauren leila leticia linda lisa liz lori louise lucia "
    "lucy luisa lydia madeleine maggie margaret maria mariana marie marilyn marta martha mary maureen maya megan "
    "melanie melissa michelle miriam monica nadia nancy naomi natalia natalie nicole nikki nina nora olga olivia "
    "pamela paola patricia paula priya rachel rebecca rita rosa ruth sally samantha sandra sara sarah sharon sheila "
    "shirley silvia sofia sonia sophia sophie stephanie susan suzanne svetlana sylvia tamara tanya tatiana teresa "
    "theresa tina ursula valerie vanessa vera veronica wendy yolanda zoe"
)
_HE = vocabulary(
    "aaron abdullah adam adrian ahmed alan albert alberto alejandro alexander alfred alfredo andres andrew andy "
    "anthony antonio armando arthur arturo barry ben benjamin bernard bill bob boris bradley brendan brian bruce bruno "
    "bryan carl carlos charles christopher colin craig dan daniel dave david dennis derek diego dmitry donald douglas "
    "eduardo edward emmanuel enrique eric ernesto eugene evan felix fernando francisco frank frederick gabriel gary "
    "george gerald gerard gerardo gordon graham greg gregory guillermo gustavo hans harry hassan hector henry howard "
    "hugh hugo hussein ian ibrahim igor isaac ivan jack jacob jacques jake james jason javier jeff jeffrey jeremy "
    "jerry jim jimmy joe joel john jonathan jorge jose joseph josh joshua juan julian julio justin karl keith ken "
    "kenneth kevin kyle larry lawrence leonard louis luis manuel marc marco marcus mario mark martin matt matthew "
    "michael miguel mike mohamed mohammed muhammad nathan neil nicholas nick nicolas nigel oliver omar oscar pablo "
    "patrick paul pedro peter phil philip pierre rafael ralph ramon randy raymond ricardo richard rick rob robert "
    "roberto rodney rodrigo roger ron ronald roy russell ryan samuel scott sean sergei sergio simon stanley stefan "
    "stephen steve steven stuart ted thomas tim timothy todd tom tony tyler victor vincent vladimir walter wayne "
    "william wolfgang yuri zachary"
)
PRONOUN_FOR = dict.fromkeys(_SHE, "she") | dict.fromkeys(_HE, "he")
