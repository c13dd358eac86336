"""The names in a class list, as it is typed, or pasted from a register or a spreadsheet."""

import csv
import re

from hangman_gui.words.tidying import tidy

# What a column of names is headed, in the window's languages.
_HEADINGS = """
    name, names, full name, first name, last name, given name, family name, forename, surname,
    pupil, pupils, pupil name, pupil's name, student, students, student name, child, children, child's name,
    player, players, class list,
    nombre, nombres, nombre completo, apellido, apellidos, nombre y apellidos, alumno, alumnos, estudiante,
    nom, noms, prénom, nom de famille, élève, élèves, vorname, nachname, familienname, namen, schüler,
    nome, nomes, nome completo, sobrenome, apelido, aluno, alunos, cognome, alunno, alunni,
    naam, voornaam, achternaam, leerling, imię, nazwisko, imię i nazwisko, uczeń,
    ad soyad, adı, soyadı, adı soyadı, isim, öğrenci, όνομα, επώνυμο, ονοματεπώνυμο, μαθητής,
    имя, фамилия, фио, ученик, ім'я, прізвище, учень, الاسم, اسم, اسم الطالب, الطالب, שם,
    नाम, छात्र, विद्यार्थी, പേര്, নাম, 名前, なまえ, 氏名, 姓名, 名字, 学生, 이름, 성명
"""
_NAME_HEADINGS = frozenset(re.split(r",\s+", _HEADINGS.strip()))
_SEPARATORS = "\t;,"
_NUMBERING = re.compile(r"^\s*(\d+[.)\t]|[-•*] )")


def names_in(text: str) -> list[str]:
    """A name on each line, or one line of names between commas. Numbering and a header are dropped.

    Under a header with several columns, only those of names are read.
    """
    lines = [line for line in text.splitlines() if line.strip()]
    if len(lines) == 1:
        lines = re.split(f"[{_SEPARATORS}]", lines[0])
    if len(lines) > 1:
        lines = _without_a_header(lines)
    return [name for line in lines if (name := tidy(_NUMBERING.sub("", line)))]


def _without_a_header(lines: list[str]) -> list[str]:
    separator = next((each for each in _SEPARATORS if each in lines[0]), None)
    if separator is None:
        return lines[1:] if _heads_names(lines[0]) else lines
    header, *rows = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    columns = {place for place, field in enumerate(header) if _heads_names(field)}
    if not columns:
        return lines
    return [" ".join(field for place, field in enumerate(row) if place in columns) for row in rows]


def _heads_names(field: str) -> bool:
    return tidy(field).strip('":： ').replace("’", "'").lower() in _NAME_HEADINGS
