# A sample. The broker, its licence and its phone number are made up.
format: 1
name:
  zh: 青禾保险经纪有限公司（虚构）
  en: Qinghe Insurance Brokers Ltd. (fictional)
licence: SAMPLE-000000
hotline: 400-000-0100
hours:
  zh: 每天 8:30–21:00
  en: Daily 8:30–21:00
