"""Common Brazilian merchants and words.

Each key lists the names that a couple may have for a kind of spending, the best fit first. Its value lists
the phrases, of up to three words, that point to it.
"""

KINDS = {
    "mercado, supermercado, compras do mês, feira, alimentação, comida": """
        mercado, supermercado, hipermercado, mercadinho, minimercado, mercearia, atacado, atacadista, atacadão,
        assaí, carrefour, pão de açúcar, zaffari, guanabara, prezunic, savegnago, sonda, condor, muffato, angeloni,
        bretas, gbarbosa, sams club, oxxo, hortifruti, sacolão, feira, quitanda, açougue, peixaria, swift,
        compras do mês, compra do mês, rancho, super, frutas, verduras, legumes""",
    "padaria, mercado, supermercado, alimentação, comida, restaurante": "padaria, panificadora, padoca, pão",
    "delivery, restaurante, comer fora, alimentação fora, refeições, alimentação, comida": """
        ifood, ifd, rappi, uber eats, 99food, 99 food, aiqfome, zé delivery, delivery""",
    "restaurante, comer fora, alimentação fora, refeições, alimentação, comida, delivery": """
        restaurante, lanchonete, lanche, almoço, jantar, janta, café, cafeteria, pizzaria, pizza, churrascaria,
        hamburgueria, hambúrguer, burger, sushi, rodízio, marmita, pastel, açaí, sorvete, sorveteria, mcdonalds,
        mc donalds, subway, outback, habibs, starbucks, madero, spoleto, giraffas, coco bambu, comer fora,
        temaki, esfiha, coxinha, salgado, pão de queijo, self service, quentinha, cachorro quente, hot dog,
        bobs, kfc, dominos""",
    "bar, bares, lazer, diversão, restaurante, comer fora": "bar, boteco, chopp, cerveja, cervejaria, happy hour",
    "combustível, gasolina, carro, transporte": """
        posto, gasolina, etanol, diesel, combustível, abastecimento, shell, ipiranga, petrobras""",
    "carro, transporte": """
        estacionamento, estapar, zona azul, pedágio, sem parar, conectcar, veloe, oficina, mecânico, pneu,
        borracharia, lava jato, lava rápido, ipva, licenciamento, autopeças, troca de óleo""",
    "transporte, mobilidade, locomoção, carro": """
        uber, 99app, 99pop, 99 pop, cabify, indrive, táxi, metrô, ônibus, trem, bilhete único, riocard, buser,
        blablacar, corrida, transporte""",
    "farmácia, remédios, saúde": """
        farmácia, drogaria, droga, drogasil, raia, pague menos, panvel, pacheco, ultrafarma, nissei, remédio,
        medicamento""",
    "saúde, médico": """
        médico, médica, consulta, dentista, exame, laboratório, hospital, clínica, terapia, psicólogo, psicóloga,
        fisioterapia, vacina, ótica, unimed, amil, hapvida, fleury, plano de saúde, saúde""",
    "academia, esporte, saúde": "academia, smart fit, smartfit, bluefit, wellhub, gympass, totalpass, pilates",
    "aluguel, moradia, casa": "aluguel, quinto andar, quintoandar, imobiliária",
    "condomínio, moradia, contas da casa, contas, casa": "condomínio, iptu",
    "energia, luz, energia elétrica, conta de luz, contas da casa, contas, moradia, casa": """
        luz, energia, eletricidade, enel, cemig, copel, cpfl, celesc, coelba, neoenergia, energisa, equatorial,
        ceee, rge, celpe, cosern, coelce, elektro""",
    "água, conta de água, contas da casa, contas, moradia, casa": """
        conta de água, sabesp, copasa, cedae, sanepar, embasa, corsan, saneamento, compesa, cagece, caesb,
        saneago, casan, cosanpa, dmae, saae""",
    "gás, contas da casa, contas, casa, moradia": "gás, botijão, comgás, ultragaz, liquigás, naturgy",
    "internet, telefone, contas da casa, contas, moradia": "internet, net, fibra, banda larga, wifi",
    "celular, telefone, internet, contas": "vivo, claro, tim, recarga, conta de celular, plano de celular",
    "assinaturas, streaming, lazer, diversão, entretenimento": """
        netflix, spotify, disney, hbo, globoplay, amazon prime, prime video, youtube, deezer, icloud, google one,
        apple com, assinatura, streaming""",
    "lazer, diversão, entretenimento, passeios, rolês": """
        cinema, cinemark, cinépolis, show, teatro, ingresso, sympla, eventim, museu, parque, balada, boliche,
        steam, playstation, passeio""",
    "viagem, viagens, férias, lazer, diversão": """
        hotel, hostel, pousada, airbnb, booking, latam, gol linhas, azul linhas, decolar, passagem aérea""",
    "pet, animais, cachorro, gato, bichos": """
        pet, petshop, petz, cobasi, petlove, ração, veterinário, veterinária, tosa""",
    "educação, estudos, cursos, escola": """
        escola, colégio, faculdade, curso, udemy, alura, livraria, livro, papelaria, creche""",
    "roupas, vestuário, compras": """
        renner, riachuelo, zara, shein, hering, centauro, netshoes, roupa, tênis, sapato, camisa, calça, vestido""",
    "beleza, cuidados pessoais": "barbeiro, barbearia, salão, cabeleireiro, manicure, boticário, sephora",
    "casa, moradia": """
        leroy merlin, telhanorte, tok stok, camicado, móveis, geladeira, fogão, sofá, colchão, diarista, faxina,
        faxineira, encanador, eletricista, lavanderia""",
    "compras, compras online": """
        amazon, mercado livre, mercadolivre, shopee, aliexpress, magalu, magazine luiza, americanas, casas bahia""",
    "presentes": "presente, floricultura",
    "tarifas, taxas, banco": "tarifa, anuidade, iof, juros, mercado pago, mercadopago",
}

PAYMENT_WORDS = frozenset(
    """
    a as cartao com compra credito da das de debito do dos e em enviada enviado estorno ltda na no o os pag
    pagamento pagto para parc parcela pelo pix qr qrs transferencia
    """.split()  # noqa: SIM905
)
BILL_PAYMENT_WORDS = PAYMENT_WORDS | {"fatura", "paguei", "paga", "meu", "minha", "mes"}


BRANDS = {
    **dict.fromkeys(("ifd", "ifood"), "iFood"),
    **dict.fromkeys(("uber", "ubertrip", "uberrides", "uberbr"), "Uber"),
    **dict.fromkeys(("99app", "99pop"), "99"),
    **dict.fromkeys(("amzn", "amazonmktplc", "amazonprimebr"), "Amazon"),
    **dict.fromkeys(("mercadolivre", "mercadol"), "Mercado Livre"),
    **dict.fromkeys(("mcdonalds", "mc donalds", "arcos dourados"), "McDonalds"),
    **dict.fromkeys(("magalu", "magazine luiza", "magazineluiza"), "Magalu"),
    **dict.fromkeys(("netflix", "netflixcom"), "Netflix"),
    "smartfit": "Smart Fit",
    "spotify": "Spotify",
    "sendas": "Assai",
    "rdsaude": "Drogasil",
}
"""Shops by the words under which banks write them."""
