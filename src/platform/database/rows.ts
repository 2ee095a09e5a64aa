import { Column, Entity, PrimaryColumn } from 'typeorm';

// The tables beside the log. The log's own are read and written in plain SQL, in src/log.

@Entity('campaigns')
export class CampaignRow {
  @PrimaryColumn('uuid')
  id!: string;

  @Column({ type: 'bytea' })
  secret!: Buffer;

  /** A fork or an import that is not whole yet. It is not listed, and has no token. */
  @Column({ type: 'boolean', default: false })
  arriving!: boolean;

  @Column({ type: 'timestamptz', name: 'created_at', insert: false })
  createdAt!: Date;
}

@Entity('tokens')
export class TokenRow {
  @PrimaryColumn('uuid', { name: 'campaign_id' })
  campaign!: string;

  @PrimaryColumn('text')
  hash!: string;

  @Column('text')
  seat!: string;
}

@Entity('admin_key')
export class AdminKeyRow {
  @PrimaryColumn('text')
  key!: string;
}
