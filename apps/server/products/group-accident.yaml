# A sample. The occupations, their codes and their classes are made up.
format: 1
codes: [GROUP-ACCIDENT]
family: group-accident
name: { zh: 团体意外险, en: Group Accident Insurance }

limits:
  age: { minYears: 16, maxYears: 65 }
  idTypes: ['1', '2', '10', '12', '21', '23', '26', '99']
  maxInsured: 9999
  occupationClasses: [1, 2, 3, 4]

# Three levels: trade, field, occupation. A refused occupation is listed, and cannot be chosen.
occupations:
  - code: '01'
    name: { zh: 办公与专业服务, en: Office and professional work }
    fields:
      - code: '0101'
        name: { zh: 办公室, en: Office }
        occupations:
          - { code: '010101', class: 1, name: { zh: 内勤人员, en: Office clerk } }
          - { code: '010102', class: 1, name: { zh: 管理人员, en: Manager } }
          - { code: '010103', class: 1, name: { zh: 财务人员, en: Accountant } }
          - { code: '010104', class: 2, name: { zh: 销售人员, en: Salesperson } }
      - code: '0102'
        name: { zh: 技术, en: Technology }
        occupations:
          - { code: '010201', class: 1, name: { zh: 软件开发人员, en: Software developer } }
          - { code: '010202', class: 2, name: { zh: 工程师, en: Engineer } }
  - code: '02'
    name: { zh: 商业与生活服务, en: Trade and services }
    fields:
      - code: '0201'
        name: { zh: 餐饮零售, en: Catering and retail }
        occupations:
          - { code: '020101', class: 2, name: { zh: 服务员, en: Waiter } }
          - { code: '020102', class: 2, name: { zh: 收银员, en: Cashier } }
          - { code: '020103', class: 3, name: { zh: 厨师, en: Cook } }
      - code: '0202'
        name: { zh: 物业, en: Property services }
        occupations:
          - { code: '020201', class: 2, name: { zh: 室内保洁员, en: Indoor cleaner } }
          - { code: '020202', class: 3, name: { zh: 门卫, en: Gatekeeper } }
          - { code: '020203', class: 6, name: { zh: 高楼外墙清洁工, en: High-rise window cleaner } }
  - code: '03'
    name: { zh: 制造、建筑与物流, en: 'Manufacturing, building and logistics' }
    fields:
      - code: '0301'
        name: { zh: 仓储运输, en: Storage and transport }
        occupations:
          - { code: '030101', class: 2, name: { zh: 仓库管理员, en: Warehouse keeper } }
          - { code: '030102', class: 4, name: { zh: 叉车司机, en: Forklift driver } }
          - { code: '030103', class: 4, name: { zh: 快递员, en: Courier } }
      - code: '0302'
        name: { zh: 生产施工, en: Production and building }
        occupations:
          - { code: '030201', class: 3, name: { zh: 电子装配工, en: Electronics assembler } }
          - { code: '030202', class: 5, name: { zh: 焊工, en: Welder } }
          - { code: '030203', class: 6, refused: true, name: { zh: 爆破工, en: Blaster } }
