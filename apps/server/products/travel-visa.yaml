# A sample. The insurer, its phone numbers, the rates and the wording are made up.
format: 1
codes: [TRAVEL-VISA]
family: travel
name: { zh: 境外旅行保险, en: Overseas Travel Insurance }

insurer:
  name:
    zh: 远川财产保险股份有限公司（虚构）
    en: Yuanchuan Property & Casualty Insurance Co., Ltd. (fictional)
  address: { zh: 上海市示例路 1 号, en: '1 Sample Road, Shanghai, China' }
  policyPrefix: YCT
  assistancePhone: +86 21 0000 0120
  claimsPhone: +86 21 0000 0110

underwriting: before-payment
payMethods: ['3', '28', '66', '88']

limits:
  age: { minDays: 60, maxYears: 80 }
  idTypes: ['1', '2', '99']
  maxInsured: 20
  maxTripDays: 183
  maxLeadDays: 365
  seniorTrip: { overYears: 75, maxDays: 60 }
  excludedDestinations: [AF, IR, KP, SY]

ageBands:
  - { code: child, name: { zh: 儿童, en: Child }, maxYears: 17, percent: 80 }
  - { code: adult, name: { zh: 成人, en: Adult }, maxYears: 80, percent: 100 }

benefits:
  - code: medical
    kind: medical
    headline: true
    name: { zh: 医疗费用, en: Medical expenses }
  - code: evacuation
    kind: repatriation
    name: { zh: 医疗运送与送返, en: Medical evacuation and repatriation }
  - code: remains
    name: { zh: 遗体送返, en: Repatriation of remains }
  - code: death
    kind: death
    headline: true
    name: { zh: 意外身故, en: Accidental death }
  - code: disability
    kind: disability
    name: { zh: 意外伤残, en: Accidental disability }
  - code: delay
    headline: true
    name: { zh: 旅程延误, en: Travel delay }
  - code: baggage
    name: { zh: 行李与证件遗失, en: Lost baggage and documents }
  - code: liability
    name: { zh: 个人责任, en: Personal liability }

plans:
  - code: pearl
    name: { zh: 珍珠计划, en: Pearl }
    medicalCoverEuros: 30000
    sums:
      medical: 300000
      evacuation: 400000
      remains: 100000
      death: 200000
      disability: 200000
      liability: 300000
    rates:
      tripDays: { 7: 85, 10: 110, 14: 135, 21: 185, 30: 245, 60: 420, 90: 590, 183: 980 }
  - code: emerald
    name: { zh: 翡翠计划, en: Emerald }
    recommended: true
    medicalCoverEuros: 50000
    sums:
      medical: 500000
      evacuation: 800000
      remains: 150000
      death: 500000
      disability: 500000
      delay: 900
      baggage: 5000
      liability: 800000
    rates:
      tripDays: { 7: 130, 10: 170, 14: 210, 21: 290, 30: 380, 60: 650, 90: 910, 183: 1520 }
  - code: platinum
    name: { zh: 白金计划, en: Platinum }
    medicalCoverEuros: 100000
    sums:
      medical: 1000000
      evacuation: 1500000
      remains: 200000
      death: 1000000
      disability: 1000000
      delay: 1800
      baggage: 10000
      liability: 1000000
    rates:
      tripDays: { 7: 215, 10: 280, 14: 345, 21: 475, 30: 620, 60: 1060, 90: 1490, 183: 2480 }

documents:
  - code: terms
    mandatory: true
    name: { zh: 保险条款, en: Policy terms }
    text:
      zh: |
        本文件为演示用的虚构条款，不构成真实的保险合同。

        ### 一、合同构成
        本合同由本条款、投保须知、责任免除说明和电子保单组成。保险金额以电子保单载明的为准。

        ### 二、保险期间
        保障自开始日期北京时间 0 时起，至结束日期 24 时止。在开始日期当天付款的，自付款成功时起。保费须一次付清，付清前保险不生效。

        ### 三、医疗费用
        被保险人在境外因意外或突发急性病就医，我们在保额内赔付必需且合理的急诊、门诊、住院、手术和处方药费用。

        ### 四、医疗运送与送返
        经救援机构的医生确认确有必要的，我们安排并承担将被保险人送往合适医院或送返中国大陆的费用。被保险人身故的，我们安排遗体或骨灰送返。**请先致电救援热线，再作安排。**

        ### 五、意外身故与伤残
        被保险人自意外发生之日起 180 日内因该意外身故的，我们给付身故保险金；致残的，按伤残等级对应的比例给付。未指定受益人时，身故保险金由法定继承人领取。

        ### 六、其他保障
        计划包含下列保障的，我们在各自保额内赔付：

        - 旅程延误：所乘航班或列车每延误满 5 小时，赔付 300 元。
        - 行李与证件遗失：因盗抢或承运人责任造成的损失，须于 24 小时内向警方或承运人报案。
        - 个人责任：因意外造成他人受伤或财物损失，依法应承担的赔偿。

        ### 七、申请理赔
        请在知道事故后尽快报案，并提供保单号、护照、行程凭证，以及病历和费用原件。材料齐全后，我们在 30 日内作出核定。
      en: |
        These terms are made up for demonstration. They are not a real insurance contract.

        ### 1. The contract
        The contract consists of these terms, the application notice, the exclusions and the e-policy. The sums insured are those on the e-policy.

        ### 2. Period of insurance
        Cover runs from 00:00 on the start date to 24:00 on the end date, China time. If you pay on the start date, it runs from the moment of payment. The premium is due in one sum, and there is no cover until it is paid.

        ### 3. Medical expenses
        If an accident or a sudden illness abroad needs treatment, we pay the necessary and reasonable cost of emergency care, outpatient care, hospital stays, surgery and prescribed medicine, up to the sum insured.

        ### 4. Evacuation and repatriation
        Where the assistance company's doctor finds it necessary, we arrange and pay for transport to a suitable hospital or back to mainland China. After a death we bring the remains or ashes home. **Call the assistance line before you arrange anything.**

        ### 5. Accidental death and disability
        If an accident leads to death within 180 days, we pay the death benefit. If it leads to disability, we pay the share that its grade carries. With no named beneficiary, the death benefit goes to the legal heirs.

        ### 6. Other benefits
        Where your plan includes them, we pay up to each sum insured for:

        - Travel delay: 300 yuan for each full 5 hours that your flight or train is late.
        - Lost baggage and documents: theft, robbery or loss by a carrier, reported to the police or the carrier within 24 hours.
        - Personal liability: what you owe by law for injuring someone or damaging their property by accident.

        ### 7. Making a claim
        Tell us as soon as you can, and send the policy number, the passport, proof of travel, and the original medical records and bills. We decide within 30 days of receiving everything.
  - code: exclusions
    mandatory: true
    name: { zh: 责任免除说明, en: Exclusions }
    text:
      zh: |
        **因下列情形造成的损失，我们不予赔付。**

        - 投保前已有的疾病及其并发症，包括心脑血管疾病、高血压和糖尿病。
        - 以就医为目的的旅行，或违背医嘱的旅行。
        - 故意自伤、违法行为、酒后驾驶或使用毒品。
        - 战争、暴乱和核辐射。
        - 跳伞、攀岩、深度超过 18 米的潜水，以及职业体育比赛。
        - 在阿富汗、伊朗、朝鲜、叙利亚或其他受制裁国家和地区发生的事故。

        ### 旅程延误的特别约定
        - 在境内中转的联程航班，以及境外中转时间不足 90 分钟的联程航班，不在保障范围内。
        - 对 2020 年 1 月 26 日之后投保的保单，新型冠状病毒疫情属于已知风险，由此造成的旅程延误、变更、取消或缩短不予赔付；医疗费用仍予赔付。
      en: |
        **We do not pay for losses that arise from the following.**

        - Conditions that existed before you applied, and their complications, including cardiovascular and cerebrovascular disease, high blood pressure and diabetes.
        - Travelling for treatment, or against a doctor's advice.
        - Self-inflicted injury, breaking the law, drink-driving or drug use.
        - War, riot and nuclear radiation.
        - Skydiving, rock climbing, diving below 18 metres and professional sport.
        - Events in Afghanistan, Iran, North Korea, Syria or any other sanctioned country or region.

        ### Limits on travel delay
        - Connecting flights are not covered if the transfer is in mainland China, or is abroad and shorter than 90 minutes.
        - For policies bought after 26 January 2020, coronavirus disease is a known risk: a trip that it delays, changes, cancels or shortens is not covered. Medical costs still are.
  - code: notice
    mandatory: true
    name: { zh: 投保须知, en: Application notice }
    text:
      zh: |
        ### 谁可以投保
        - 投保人须年满 18 周岁。被保险人在起保时须出生满 60 天，且不超过 80 周岁。
        - 外籍及港澳台人士须在过去一年内于中国大陆居住或工作超过 183 天。
        - 旅程须从中国大陆出发并返回中国大陆，且须在出发前投保。保险期间须覆盖从离家到返家的全程。
        - 每位被保险人同一旅程限投一份；重复投保的，只按保额最高的一份赔付。

        ### 年龄对保障的影响
        - 未满 10 周岁的，身故保额以 20 万元为限；已满 10 周岁未满 18 周岁的，以 50 万元为限。
        - 71 至 80 周岁的，身故和伤残保额减半，保费不变。
        - 超过 75 周岁的，保险期间最长 60 天。

        ### 退保
        起保前退保，全额退还保费。起保后退保，退还金额为：保费 ×（1 − 已经过天数 ÷ 保险期间天数）× 90%，不足一天按一天计。已发生理赔的不予退费。本产品没有犹豫期。

        ### 您的个人信息
        您填写的姓名、证件和联系方式，由保险经纪和保险公司用于承保、救援和理赔。为他人投保前，请先取得本人或其监护人的同意。
      en: |
        ### Who can be insured
        - The policyholder must be 18 or over. Each insured person must be at least 60 days and at most 80 years old when cover starts.
        - Foreign nationals and residents of Hong Kong, Macao and Taiwan must have lived or worked in mainland China for more than 183 days in the past year.
        - The trip must start and end in mainland China, and you must buy before you leave. The dates must cover the whole trip, from leaving home to coming back.
        - Each person may hold one policy for a trip. With more than one, only the highest pays.

        ### How age changes the cover
        - The death benefit is limited to 200,000 yuan under the age of 10, and to 500,000 yuan from 10 to 17.
        - From 71 to 80, the death and disability sums are halved, for the same premium.
        - Over 75, the period of insurance is 60 days at most.

        ### Cancelling
        Before cover starts, the whole premium is refunded. After that the refund is premium × (1 − days elapsed ÷ days of cover) × 90%, and part of a day counts as a day. Nothing is refunded after a claim. There is no cooling-off period.

        ### Your personal data
        The broker and the insurer use the names, ID numbers and contact details that you give to issue the policy, provide assistance and settle claims. Before you insure someone else, get their consent or their guardian's.
